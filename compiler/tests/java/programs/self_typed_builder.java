import java.util.ArrayList;
import java.util.List;

abstract class Vehicle {
    final List<String> extras;

    abstract static class Builder<B extends Builder<B>> {
        private final List<String> extras = new ArrayList<>();
        protected int wheels = 4;

        public B with(String extra) { extras.add(extra); return self(); }

        @SuppressWarnings("unchecked")
        public B wheels(int wheels) { this.wheels = wheels; return (B) this; }

        protected abstract B self();
        abstract Vehicle build();
    }

    Vehicle(Builder<?> builder) { extras = new ArrayList<>(builder.extras); }
}

class Van extends Vehicle {
    final double load;

    static class Builder extends Vehicle.Builder<Builder> {
        private double load;
        Builder load(double load) { this.load = load; return this; }
        @Override protected Builder self() { return this; }
        @Override Van build() { return new Van(this); }
    }

    private Van(Builder builder) { super(builder); load = builder.load / builder.wheels; }
}

class Impostor extends Vehicle.Builder<Van.Builder> {
    protected Van.Builder self() { return new Van.Builder(); }
    Vehicle build() { return null; }
}

public class Main {
    static <B extends Vehicle.Builder<B>> B loaded(B builder) {
        return builder.with("radio").with("roof rack");
    }

    public static void main(String[] args) {
        Van van = loaded(new Van.Builder()).wheels(6).load(1500).with("ramp").build();
        System.out.println(van.extras + " " + van.load);
        Vehicle.Builder<?> unknown = new Van.Builder();
        System.out.println(unknown.with("a").with("b").build().extras);
        new Impostor()
            .wheels(3)
            .load(1)
            .build();
    }
}
