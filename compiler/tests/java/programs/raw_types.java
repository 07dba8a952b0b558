import java.util.*;

class Cell<T extends Number> {
    static List<String> shared = new ArrayList<>();
    T value;
    List<String> labels = new ArrayList<>();
    T get() { return value; }
    void set(T value) { this.value = value; }
    List<String> labels() { return labels; }
    <U> U echo(U u) { return u; }
}

class Legacy extends Cell {
    @Override Number get() { return 7; }
    @Override Object echo(Object u) { return "legacy " + u; }
}

class Version implements Comparable {
    int number;
    public int compareTo(Object other) { return number - ((Version) other).number; }
}

class Main {
    static <T> T first(List<T> list) { return list.get(0); }
    static Comparable larger(Comparable a, Comparable b) { return a.compareTo(b) > 0 ? a : b; }

    public static void main(String[] args) {
        Cell<Integer> typed = new Cell();
        Cell raw = typed;
        raw.set(2.5);
        raw.labels().add(1);
        raw.labels.add('c');
        raw.shared.add("static members keep their types");
        System.out.println(raw.shared.get(0).length());
        Number n = typed.get();
        String echoed = (String) raw.echo("echo");
        Object head = first(raw.labels);
        System.out.println(n + " " + echoed + " " + head);
        for (Iterator it = raw.labels.iterator(); it.hasNext(); ) System.out.println(it.next());
        Cell<Long> old = new Legacy();
        System.out.println(old.echo("text"));
        System.out.println(larger(new Version(), new Version()) instanceof Version);
        System.out.println(larger("a", "b"));
        System.out.println(larger("a", 1));
    }
}
