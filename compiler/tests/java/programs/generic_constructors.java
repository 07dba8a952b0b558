import java.util.*;

class Stats<T extends Number> {
    private final List<T> samples = new ArrayList<>();
    private final String origin;

    <S extends T> Stats(S[] seed) { this(Arrays.asList(seed), seed.length); }

    <L> Stats(Collection<? extends T> seed, L label) {
        samples.addAll(seed);
        origin = label.toString();
    }

    double mean() {
        double sum = 0.0;
        for (int i = 0; i < samples.size(); i++) sum += samples.get(i).doubleValue();
        return sum / samples.size();
    }

    boolean sameMean(Stats<?> other) { return mean() == other.mean(); }
    T first() { return samples.get(0); }
    public String toString() { return origin + samples; }
}

class Scores extends Stats<Integer> {
    Scores(List<List<Integer>> rounds) { <Character>super(rounds.get(0), 'r'); }
    int best() { return first() + super.first(); }
}

class Main {
    static <T> int depth(T value, int n) { return n == 0 ? value.toString().length() : depth(List.of(value), n - 1); }

    public static void main(String[] args) {
        Stats<Number> mixed = new Stats<>(new Integer[] {1, 2, 3});
        Stats<Double> reals = new <String>Stats<Double>(List.of(1.5, 2.5), "reals");
        System.out.println(mixed + " " + reals + " " + mixed.sameMean(reals));
        System.out.println(new Stats<>(new Long[] {7L}).first() / 2 + new Scores(List.of(List.of(4))).best());
        System.out.println(depth("x", 5));
    }
}
