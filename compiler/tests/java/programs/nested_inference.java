// What javac 17 infers for a generic call inside another, and for a result that nothing constrains.
class Dog { }
class Box<T> {
    T value;
    Box(T value) { }
    T get() { return value; }
}
interface Pet { }
interface Loud { }

abstract class Main {
    abstract <X> X any();
    abstract <X> X id(X x);
    abstract <X> X one(X... xs);
    abstract <X> X open(Box<X> b);
    abstract <X> void two(X a, X b);
    abstract <X, Y extends X> X widen(Y y);
    abstract <U> Box<U> with(U u);
    abstract <X> void write(Box<? super X> b, X x);

    void widened(Box<Dog> b) { id(widen(b.get())); }
    void widenedBesideAnother(Box<Dog> b) { two(widen(b.get()), "s"); }
    <P extends Pet & Loud> void captured(P p, Box<? extends P> s) { write(with(one(p, s.value)), "s"); }
    void arms(boolean c, int[] a, Box<? extends int[]> s) { Box<int[]> x = new Box<>(c ? a : open(s)); }
    void primitives() { int[] a = new int[any()]; while (any()) { } }
}
