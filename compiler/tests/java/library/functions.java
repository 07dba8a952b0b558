import java.util.*;
import java.util.function.*;

public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    static class Length implements Function<String, Integer>, Predicate<String> {
        public Integer apply(String text) { return text.length(); }

        public boolean test(String text) { return text.length() > 2; }
    }

    static class Stars implements Function<Integer, String>, Supplier<String>, Consumer<Object> {
        public String apply(Integer count) { return "*".repeat(count); }

        public String get() { return "supplied"; }

        public void accept(Object value) { show("accepted", value); }
    }

    static class Both implements BinaryOperator<String>, BiPredicate<String, String>, Runnable {
        public String apply(String left, String right) { return left + right; }

        public boolean test(String left, String right) { return left.equals(right); }

        public void run() { show("ran"); }
    }

    static class Plain {}

    public static void main(String[] args) {
        Length length = new Length();
        Stars stars = new Stars();
        show(length.andThen(stars).apply("abc"), length.compose(stars).apply(2));
        show(Function.<String>identity().apply("same"), length.negate().test("a"));
        show(length.and(length.negate()).test("long"), length.or(length.negate()).test("a"));
        BiFunction<String, String, String> join = new Both();
        show(join.apply("a", "b"), ((BiPredicate<String, String>) new Both()).test("a", "a"));
        ((Runnable) join).run();

        Comparator<String> natural = Comparator.naturalOrder();
        Comparator<String> byLength = Comparator.comparing(length);
        List<Comparator<String>> orders = List.of(natural, natural.reversed(), byLength,
                byLength.reversed(), byLength.thenComparing(natural), natural.thenComparing(length),
                byLength.thenComparing(Function.identity(), natural.reversed()),
                Comparator.comparing(length, Comparator.reverseOrder()));
        for (Comparator<String> order : orders) {
            List<String> words = new ArrayList<>(List.of("bb", "c", "aa", "ddd", "a"));
            words.sort(order);
            show(words, order.reversed().reversed().equals(order), Objects.compare("a", "b", order));
        }
        show(natural, byLength.reversed().equals(byLength.reversed()));

        for (String s : new String[] {null, "text"}) {
            Optional<String> maybe = Optional.ofNullable(s);
            maybe.ifPresent(stars);
            show(maybe, maybe.isPresent(), maybe.isEmpty(), maybe.map(length), maybe.hashCode(),
                    maybe.filter(length.negate()), maybe.orElse("else"), maybe.orElseGet(stars),
                    maybe.equals(Optional.of("text")), maybe == Optional.<String>empty());
            show(Objects.equals(s, "text"), Objects.hashCode(s), Objects.hash(s, 1), Objects.isNull(s),
                    Objects.nonNull(s), Objects.toString(s), Objects.toString(s, "none"),
                    Objects.requireNonNullElse(s, "else"));
        }
        show(Optional.of(1).get(), Optional.of(2).orElseThrow(), Objects.requireNonNull("a"));
        show(Objects.requireNonNull("b", "message"), Objects.checkIndex(1, 2));

        Object plain = new Plain();
        String expected = "Main$Plain@" + Integer.toHexString(System.identityHashCode(plain));
        show(plain.toString().equals(expected), plain.equals(new Plain()), plain.equals(plain));
        Throwable cause = new Error("deep");
        show(new Throwable(), new Exception(cause), new RuntimeException("shallow", cause).getCause());
        show(new IllegalStateException((Throwable) null).getMessage(), cause.getLocalizedMessage());
        show(new AssertionError(1.5), new AssertionError(cause).getCause(), new AssertionError('c'));
        show(new IndexOutOfBoundsException(3), new ArrayIndexOutOfBoundsException(4));
        show(new StringIndexOutOfBoundsException(5), new EmptyStackException());
        show(new NullPointerException().getMessage(), new NoSuchElementException("none"));
    }
}
