package java.util.function;

public interface Predicate<T> {
    boolean test(T argument);

    default Predicate<T> and(Predicate<? super T> other) {
        return new Functions.Junction<T>(this, other, false);
    }

    default Predicate<T> negate() {
        return new Functions.Negation<T>(this);
    }

    default Predicate<T> or(Predicate<? super T> other) {
        return new Functions.Junction<T>(this, other, true);
    }
}
