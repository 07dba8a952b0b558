// Valid, though each looks as if it might not be.
interface Echo { default String echo(String x) { return "default"; } }
abstract class Repeater<T> implements Echo { public T echo(T x) { return x; } }

class Main<T> {
    int x = 1;
    Class<Integer> primitive = int.class;

    int qualified() { return Main.this.x; }
    void notify(T event) { System.out.println(event); }
    String chosen(Repeater<String> r) { return r.echo("s"); }
    void deadCondition() { final int k; k = 0; do { break; } while ((k = 1) > 0); }

    void unbound(Object o, boolean c) {
        out: {
            while (!(o instanceof Long s)) { if (c) break out; }
            Object s;
        }
    }

    public static void main(String[] args) {
        Main<String> main = new Main<>();
        main.notify(main.primitive + " " + main.qualified());
        String absent = null;
        switch (absent) { default: }
    }
}
