package java.util;

final class Comparators {
    static <T> Comparator<T> natural() {
        return (Comparator<T>) NaturalOrderComparator.INSTANCE;
    }

    /** Throughout the library, a null comparator stands for the natural order. */
    static int compare(Comparator<?> order, Object left, Object right) {
        if (order == null) return ((Comparable<Object>) left).compareTo(right);
        return ((Comparator<Object>) order).compare(left, right);
    }

    static final class NaturalOrderComparator
            implements Comparator<Comparable<Object>>, Serializable {
        static final Comparator<?> INSTANCE = new NaturalOrderComparator();

        public int compare(Comparable<Object> left, Comparable<Object> right) {
            return left.compareTo(right);
        }

        public String toString() {
            return "INSTANCE";
        }
    }

    static final class Tiebreak<T> implements Comparator<T>, Serializable {
        private final Comparator<T> first;
        private final Comparator<? super T> second;

        Tiebreak(Comparator<T> first, Comparator<? super T> second) {
            if (second == null) throw new NullPointerException();
            this.first = first;
            this.second = second;
        }

        public int compare(T left, T right) {
            int order = first.compare(left, right);
            return order != 0 ? order : second.compare(left, right);
        }
    }

    static final class ByKey<T, U> implements Comparator<T>, Serializable {
        private final Function<? super T, ? extends U> keyOf;
        private final Comparator<? super U> keyOrder;

        ByKey(Function<? super T, ? extends U> keyOf, Comparator<? super U> keyOrder) {
            if (keyOf == null || keyOrder == null) throw new NullPointerException();
            this.keyOf = keyOf;
            this.keyOrder = keyOrder;
        }

        public int compare(T left, T right) {
            return keyOrder.compare(keyOf.apply(left), keyOf.apply(right));
        }
    }
}
