import java.io.Serializable;
import java.util.List;

interface Swimmer { String swim(); int DEPTH = 3; }
interface Flyer { String fly(); }
abstract class Bird { int wings = 2; public String toString() { return getClass().getSimpleName(); } }
class Duck extends Bird implements Swimmer, Flyer {
    public String swim() { return "paddle"; }
    public String fly() { return "flap"; }
}
class Gull extends Bird implements Flyer, Swimmer {
    public String swim() { return "float"; }
    public String fly() { return "glide"; }
}
class Ostrich extends Bird { }

class Pond<T extends Bird & Swimmer & Flyer> {
    T resident;
    Pond(T resident) { this.resident = resident; }
    String show() { return resident.wings + resident.swim() + resident.fly() + resident.DEPTH; }
    Flyer asFlyer() { return resident; }
    <S extends T> String visit(S guest) { Swimmer s = guest; return s.swim() + guest.fly(); }
}

class Main {
    static <T> T either(boolean first, T a, T b) { return first ? a : b; }
    static <T extends Flyer & Swimmer> void both(List<? extends T> all) {
        for (T t : all) System.out.println(t.fly() + t.swim());
        for (Swimmer s : all) System.out.println(s.swim());
    }
    static <N extends Number & Comparable<N>> N clamp(N n, N limit) { return n.compareTo(limit) > 0 ? limit : n; }

    public static void main(String[] args) {
        Pond<?> pond = new Pond<>(new Duck());
        System.out.println(pond.show() + pond.resident.fly() + pond.asFlyer().fly());
        System.out.println(new Pond<Gull>(new Gull()).visit(new Gull()));
        var bird = either(false, new Duck(), new Gull());
        System.out.println(bird + bird.swim() + either(true, new Duck(), new Gull()).fly());
        both(List.of(new Duck(), new Gull()));
        var mixed = args.length > 0 ? "text" : 1;
        Serializable serializable = mixed;
        Comparable<?> comparable = mixed;
        System.out.println(clamp(9, 5) + clamp(0.5, 1.0) + " " + comparable);
        Pond raw = pond;
        raw.resident = new Ostrich();
        System.out.println(pond.resident.wings);
        pond.show();
    }
}
