package java.util.function;

public interface Function<T, R> {
    R apply(T argument);

    default <V> Function<V, R> compose(Function<? super V, ? extends T> before) {
        return new Functions.Chain<V, T, R>(before, this);
    }

    default <V> Function<T, V> andThen(Function<? super R, ? extends V> after) {
        return new Functions.Chain<T, R, V>(this, after);
    }

    static <T> Function<T, T> identity() {
        return (Function<T, T>) Functions.Identity.INSTANCE;
    }
}
