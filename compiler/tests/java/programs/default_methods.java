interface Greeter {
    String PREFIX = "> ";
    String name();
    default String greet() { return decorate("Hello, " + name()); }
    private String decorate(String text) { return PREFIX + text + mark(); }
    private static char mark() { return '!'; }
    static Greeter standard() { return new Person(); }
}
interface Formal extends Greeter { default String greet() { return Greeter.super.greet() + " Sir."; } }
interface Casual extends Greeter { default String greet() { return "Hi " + name(); } }

interface Ordered<T extends Ordered<T>> extends Comparable<T> {
    int rank();
    @Override default int compareTo(T other) { return rank() - other.rank(); }
    default T max(T other) { return compareTo(other) >= 0 ? (T) this : other; }
}

class Person implements Greeter { public String name() { return "Ada"; } }
class Butler extends Person implements Formal { }
class Torn extends Person implements Formal, Casual, Ordered<Torn> {
    static int made;
    private final int rank = ++made;
    public int rank() { return rank; }
    public String greet() { return Formal.super.greet() + " / " + Casual.super.greet(); }
}

class Main {
    public static void main(String[] args) {
        for (Greeter g : new Greeter[] {Greeter.standard(), new Butler(), new Torn()}) {
            System.out.println(g.greet());
        }
        Comparable<Torn> second = new Torn();
        System.out.println(second.compareTo(new Torn()) + " " + new Torn().max(new Torn()).rank());
    }
}
