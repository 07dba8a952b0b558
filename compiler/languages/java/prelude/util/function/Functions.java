package java.util.function;

/** What the JDK writes as lambdas. */
final class Functions {
    static final class Identity implements Function<Object, Object> {
        static final Function<?, ?> INSTANCE = new Identity();

        public Object apply(Object argument) {
            return argument;
        }
    }

    static final class Chain<T, M, R> implements Function<T, R> {
        private final Function<? super T, ? extends M> first;
        private final Function<? super M, ? extends R> second;

        Chain(Function<? super T, ? extends M> first, Function<? super M, ? extends R> second) {
            if (first == null || second == null) throw new NullPointerException();
            this.first = first;
            this.second = second;
        }

        public R apply(T argument) {
            return second.apply(first.apply(argument));
        }
    }

    static final class Negation<T> implements Predicate<T> {
        private final Predicate<T> negated;

        Negation(Predicate<T> negated) {
            this.negated = negated;
        }

        public boolean test(T argument) {
            return !negated.test(argument);
        }
    }

    static final class Junction<T> implements Predicate<T> {
        private final Predicate<T> first;
        private final Predicate<? super T> second;
        /** The answer of the first that makes asking the second needless. */
        private final boolean decisive;

        Junction(Predicate<T> first, Predicate<? super T> second, boolean decisive) {
            if (second == null) throw new NullPointerException();
            this.first = first;
            this.second = second;
            this.decisive = decisive;
        }

        public boolean test(T argument) {
            return first.test(argument) == decisive ? decisive : second.test(argument);
        }
    }
}
