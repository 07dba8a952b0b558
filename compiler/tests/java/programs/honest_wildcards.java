// Wildcards, captures and generic virtual methods, with no way to pollute the heap.
import java.util.*;
import java.util.function.*;
public class Main {
    interface Visitor<R> { R num(int n); R add(Expr a, Expr b); }
    static abstract class Expr { abstract <R> R accept(Visitor<R> v); }
    static class Num extends Expr { int n; Num(int n) { this.n = n; } <R> R accept(Visitor<R> v) { return v.num(n); } }
    static class Add extends Expr { Expr a, b; Add(Expr a, Expr b) { this.a = a; this.b = b; } <Q> Q accept(Visitor<Q> v) { return v.add(a, b); } }
    static class Eval implements Visitor<Integer> { public Integer num(int n) { return n; } public Integer add(Expr a, Expr b) { return a.accept(this) + b.accept(this); } }
    static class Show implements Visitor<String> { public String num(int n) { return "" + n; } public String add(Expr a, Expr b) { return "(" + a.accept(this) + "+" + b.accept(this) + ")"; } }
    static class Cell<T> implements Supplier<T>, Iterable<T> { T v; Cell(T v) { this.v = v; } public T get() { return v; } void set(T x) { v = x; }
        public Iterator<T> iterator() { return List.of(v, v).iterator(); } <U> Cell<U> with(U u) { return new Cell<>(u); } Cell<? extends T> view() { return this; } }
    static class Sub<A, B extends Number> extends Cell<List<B>> { Sub(A a, B b) { super(new ArrayList<>(List.of(b))); } @Override void set(List<B> x) { System.out.print("sub "); super.set(x); } }
    static <T> void copy(Cell<? super T> to, Cell<? extends T> from) { to.set(from.get()); }
    static <T> Cell<T> dup(Cell<T> c) { return new Cell<>(c.get()); }
    static void any(Cell<?> c) { reset(dup(c)); }
    static <T> void reset(Cell<T> c) { c.set(c.view().get()); System.out.print(c.with(c).get().get() + " "); }
    static <T extends Comparable<? super T>> T top(Iterable<? extends T> xs) { T b = null; for (T x : xs) if (b == null || x.compareTo(b) > 0) b = x; return b; }
    public static void main(String[] x) {
        Expr e = new Add(new Num(1), new Add(new Num(2), new Num(3)));
        System.out.println(e.accept(new Show()) + "=" + e.accept(new Eval()));
        Cell<Object> o = new Cell<>(1); copy(o, new Cell<>("s")); any(o); any(new Sub<>("a", 2.5));
        Cell<List<Integer>> s = new Sub<>('c', 1); s.set(List.of(4, 9)); copy(s, new Cell<ArrayList<Integer>>(new ArrayList<>(List.of(7))));
        var mixed = x.length == 0 ? new Cell<>(1) : new Cell<>("a"); reset(mixed);
        Cell<? extends Comparable<?>> lub = dup(new Cell<>(x.length > 0 ? 1 : "one"));
        System.out.println(top(s.get()) + top(new Cell<>("z")) + lub.get() + (s instanceof Sub<?, ?>));
    }
}
