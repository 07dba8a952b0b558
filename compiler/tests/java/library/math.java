public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    public static void main(String[] args) {
        double[] numbers = {
            Double.NaN, 0.0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, -0.2, 0.49999999999999994, 7.7,
            4503599627370495.5, -4503599627370497.0, 1e300, Double.NEGATIVE_INFINITY
        };
        for (double d : numbers) {
            float f = (float) d;
            show(Math.abs(d), Math.floor(d), Math.ceil(d), Math.rint(d), Math.round(d), Math.sqrt(d),
                    Math.signum(d), Math.toRadians(d), Math.toDegrees(d), Math.pow(d, 0),
                    Math.pow(d, 1), Math.pow(d, 2), Math.abs(f), Math.round(f), Math.signum(f));
            for (int i = 0; i < 4; i++) {
                double other = numbers[i];
                show(Math.max(d, other), Math.min(d, other), Math.max(f, (float) other),
                        Math.min(f, (float) other));
            }
        }
        for (int i : new int[] {7, -7, 0, 6, Integer.MIN_VALUE}) {
            long l = (long) i << 32;
            for (int j : new int[] {2, -3, -1}) {
                show(Math.floorDiv(i, j), Math.floorMod(i, j), Math.floorDiv(l, j), Math.abs(i),
                        Math.floorMod(l, j), Math.floorMod(l, (long) j), Math.abs(l), Math.max(i, j),
                        Math.min(i, j), Math.max(l, j), Math.min(l, j));
            }
        }
        show(Math.pow(2, 10), Math.pow(-3, 33), Math.pow(10, 22), Math.pow(2, -3), Math.pow(0, 5));
        show(Math.addExact(1, 2), Math.addExact(1L, -2L), Math.subtractExact(1, 2));
        show(Math.subtractExact(1L, -2L), Math.multiplyExact(3, 4), Math.multiplyExact(3L, -1));
        show(Math.multiplyExact(1L << 31, 1L << 31), Math.toIntExact(-5L), Math.PI, Math.E);
    }
}
