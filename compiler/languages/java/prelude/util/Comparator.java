package java.util;

public interface Comparator<T> {
    int compare(T left, T right);

    boolean equals(Object other);

    default Comparator<T> reversed() {
        return Collections.reverseOrder(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> other) {
        return new Comparators.Tiebreak<T>(this, other);
    }

    default <U> Comparator<T> thenComparing(
            Function<? super T, ? extends U> keyOf, Comparator<? super U> keyOrder) {
        return thenComparing(Comparator.<T, U>comparing(keyOf, keyOrder));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> keyOf) {
        return thenComparing(Comparator.<T, U>comparing(keyOf));
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Collections.<T>reverseOrder();
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return Comparators.<T>natural();
    }

    static <T, U> Comparator<T> comparing(
            Function<? super T, ? extends U> keyOf, Comparator<? super U> keyOrder) {
        return new Comparators.ByKey<T, U>(keyOf, keyOrder);
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> keyOf) {
        return new Comparators.ByKey<T, U>(keyOf, Comparators.<U>natural());
    }
}
