public class Main {
    static final int ROUNDS = 40;

    static long seed = 1;

    static long random() {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return seed ^ seed >>> 29;
    }

    public static void main(String[] args) {
        double[] edges = {
            2e23, 1e23, 2e-3, 1e-3, 9.999e-4, 1e7, 9999999.5, 0.1 + 0.2, 1.0 / 3, 100, 0x1p62, 0x1p63,
            2.82879384806159E17, 1.9400994884341945E25, Double.MIN_VALUE, 2 * Double.MIN_VALUE,
            Double.MIN_NORMAL, Double.MAX_VALUE, Float.MIN_VALUE, Float.MAX_VALUE, 0x1p-44, 0x1p-24
        };
        for (double edge : edges) System.out.println(edge + " " + (float) -edge);
        for (int i = 0; i < ROUNDS; i++) {
            double any = Double.longBitsToDouble(random());
            float anyFloat = Float.intBitsToFloat((int) random());
            double everyday = random() % 100000 / 1000.0;
            double large = random() >> (random() & 31);
            double sparse = (random() & 255) * Math.pow(2, random() % 100);
            System.out.println(any + " " + anyFloat + " " + everyday + " " + (float) everyday);
            System.out.println(large + " " + (float) large + " " + sparse + " " + (float) sparse);
            System.out.printf("%.2f %.0f %f %.12f%n", everyday, everyday, sparse, sparse);
        }
    }
}
