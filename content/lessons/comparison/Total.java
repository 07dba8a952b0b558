interface Amount<T> {
    T zero();
    T plus(T a, T b);
}

class Longs implements Amount<Long> {
    public Long zero() { return 0L; }
    public Long plus(Long a, Long b) { return a + b; }
}

class Doubles implements Amount<Double> {
    public Double zero() { return 0.0; }
    public Double plus(Double a, Double b) { return a + b; }
}

class Main {
    static <T> T repeat(Amount<T> amount, T step, int times) {
        T total = amount.zero();
        for (int i = 0; i < times; i++) total = amount.plus(total, step);
        return total;
    }

    public static void main(String[] args) {
        long whole = repeat(new Longs(), 500L, 100);
        double real = repeat(new Doubles(), 0.5, 100);
        System.out.println(whole + " " + real);
    }
}
