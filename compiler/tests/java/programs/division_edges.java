public class Main {
    public static void main(String[] args) {
        for (int a : new int[] {Integer.MIN_VALUE, -7, 0, 7}) {
            for (int b : new int[] {-1, 2, -2, Integer.MIN_VALUE}) System.out.print(a / b + " " + a % b + " ");
            System.out.println((a << a) + " " + (a >> 33) + " " + (a >>> a - 1));
        }
        for (long a : new long[] {Long.MIN_VALUE, -7, 0, 7}) {
            for (long b : new long[] {-1, 2, -2, Long.MIN_VALUE}) System.out.print(a / b + " " + a % b + " ");
            System.out.println((a << a) + " " + (a >> 65) + " " + (a >>> a - 1));
        }
        long zero = args.length;
        System.out.println(1 % zero);
    }
}
