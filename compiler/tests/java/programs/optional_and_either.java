interface Fn<A, B> { B apply(A a); }

abstract class Maybe<T> {
    private static final Maybe<?> NONE = new None();

    @SuppressWarnings("unchecked")
    static <T> Maybe<T> none() { return (Maybe<T>) NONE; }
    static <T> Maybe<T> some(T t) { return new Some<>(t); }

    abstract T get();
    abstract <U> Maybe<U> map(Fn<? super T, ? extends U> f);
    T orElse(T other) { return this == NONE ? other : get(); }

    private static final class None extends Maybe<Object> {
        Object get() { throw new EmptyException("nothing here", 7); }
        <U> Maybe<U> map(Fn<? super Object, ? extends U> f) { return none(); }
    }

    static final class Some<T> extends Maybe<T> {
        final T value;
        Some(T value) { this.value = value; }
        T get() { return value; }
        <U> Maybe<U> map(Fn<? super T, ? extends U> f) { return Maybe.some(f.apply(value)); }
    }
}

class EmptyException extends IllegalStateException {
    private final int code;
    EmptyException(String message, int code) { super(message); this.code = code; }
    @Override public String getMessage() { return super.getMessage() + " #" + code; }
}

class Length implements Fn<CharSequence, Integer> { public Integer apply(CharSequence s) { return s.length(); } }
class Half implements Fn<Number, Double> { public Double apply(Number n) { return n.doubleValue() / 2; } }

class Compose<A, B, C> implements Fn<A, C> {
    private final Fn<? super A, ? extends B> f;
    private final Fn<? super B, ? extends C> g;
    Compose(Fn<? super A, ? extends B> f, Fn<? super B, ? extends C> g) { this.f = f; this.g = g; }
    public C apply(A a) { return g.apply(f.apply(a)); }
}

class Main {
    static int size(Maybe<String> maybe) {
        if (!(maybe instanceof Maybe.Some<String> some)) return -1;
        return some.value.length();
    }

    public static void main(String[] args) {
        double half = Maybe.some("seven").map(new Length()).map(new Half()).get();
        var both = new Compose<>(new Length(), new Half());
        Maybe<Number> widened = Maybe.some("abc").map(both);
        System.out.println(half + " " + widened.get() + " " + both.apply("a").isNaN());
        System.out.println(Maybe.<String>none().map(new Length()).orElse(0) + size(Maybe.none()) + size(Maybe.some("xy")));
        Maybe.none().get();
    }
}
