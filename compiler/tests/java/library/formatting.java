import java.util.List;

public class Main {
    public static void main(String[] args) {
        System.out.printf("%s|%8s|%-8s|%.2s|%s|%%|%n", "a", List.of(1), 2.5, "abc", null);
        System.out.format("%b|%b|%6b|%.1b|%c|%3c|%c%n", null, "x", false, true, 'c', 65, null);
        for (long n : new long[] {0, -5, 1234567, Long.MIN_VALUE}) {
            System.out.printf("%d|%5d|%-5d|%05d|%+d|%,d|%+,012d|%n", n, n, n, n, n, n, n);
        }
        double[] numbers = {
            0, -0.0, 0.005, 0.05, 0.5, 1.005, 2.5, -0.001, 9.996, 999999.9999999, 1e20, 1e-9,
            Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
        };
        for (double d : numbers) {
            System.out.printf("%f|%.0f|%.1f|%8.2f|%-8.2f|%+09.2f|%,.3f|%n", d, d, d, d, d, d, d);
        }
        System.out.println(String.format("%d %d %d %.2f", (byte) 1, (short) 2, null, null, "spare"));
        System.out.println("%.10f".formatted(0.1f) + String.format("%s %s", (Object[]) null));
        System.out.printf("printed first %d%n", "text");
    }
}
