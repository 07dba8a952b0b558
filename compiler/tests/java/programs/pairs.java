import java.util.Objects;

class Pair<A, B> {
    public final A first;
    public final B second;

    public Pair(A first, B second) { this.first = first; this.second = second; }
    public static <A, B> Pair<A, B> of(A a, B b) { return new Pair<>(a, b); }
    public Pair<B, A> swap() { return of(second, first); }
    public <C> Pair<A, C> withSecond(C c) { return new Pair<A, C>(first, c); }

    @Override
    public boolean equals(Object other) {
        if (this == other) return true;
        if (other == null || getClass() != other.getClass()) return false;
        Pair<?, ?> that = (Pair<?, ?>) other;
        return Objects.equals(first, that.first) && Objects.equals(second, that.second);
    }

    @Override public int hashCode() { return Objects.hash(first, second); }
    @Override public String toString() { return "<" + first + ", " + second + ">"; }
}

class Twin<T> extends Pair<T, T> {
    Twin(T a, T b) { super(a, b); }
    @Override public Twin<T> swap() { return new Twin<>(second, first); }
}

class Range extends Twin<Integer> {
    Range(int low, int high) { super(low, high); }
    int length() { return second - first; }
}

public class Main {
    static <T extends Comparable<T>> Twin<T> minMax(T[] a) {
        T min = a[0], max = a[0];
        for (int i = 1; i < a.length; i++) {
            if (min.compareTo(a[i]) > 0) min = a[i];
            if (max.compareTo(a[i]) < 0) max = a[i];
        }
        return new Twin<>(min, max);
    }

    public static void main(String[] args) {
        Pair<String, Pair<Integer, Double>> nested = Pair.of("x", Pair.of(1, 2.5));
        System.out.println(nested.second.first + nested.second.swap().first);
        System.out.println(nested.withSecond('c').swap());
        System.out.println(Pair.<Number, Object>of(1, "one").equals(Pair.of(1, "one")));
        System.out.println(Pair.of(1, 2).equals(Pair.of(1L, 2)) + " " + Pair.of("a", 2).hashCode());
        String[] words = {"Mary", "had", "a", "little", "lamb"};
        System.out.println(minMax(words).swap().first.length() + " " + minMax(words));
        Pair<Integer, Integer> range = new Range(3, 10);
        System.out.println(((Range) range).length() + " " + range.swap());
        System.out.println(nested.getClass() == Pair.of(1, 1).getClass());
    }
}
