public class Main {
    static final long MICROS = 24 * 60 * 60 * 1000 * 1000, RIGHT = 24L * 60 * 60 * 1000 * 1000;

    public static void main(String[] args) {
        byte b = (byte) 200;
        short s = 0x7fff;
        char c = 'A';
        b >>>= 1;
        s++;
        c += 1.7;
        System.out.println(b + " " + s + " " + c + " " + (c + 1) + " " + (char) (c + 1) + " " + +c);
        System.out.println(MICROS + " " + RIGHT + " " + (1 << 33) + " " + (1L << 33) + " " + (-1 >>> 28));
        System.out.println(7 / 2 + " " + -7 / 2 + " " + -7 % 3 + " " + 7 / 2.0 + " " + 5.5 % -2);
        System.out.println(0.1 + 0.2 + " " + (0.1f + 0.2f) + " " + (double) 0.1f + " " + 1e7 + " " + 1e-4f);
        System.out.println((int) 1e20 + " " + (long) Double.NaN + " " + (byte) 300.7 + " " + (int) (char) -1);
        int min = Integer.MIN_VALUE, minusOne = -1;
        System.out.println(min / minusOne + " " + min % minusOne + " " + -min + " " + Math.abs(min));
        float rounded = 16_777_217;
        long wide = 0xFFFFFFFFL + 017 + 0b101;
        System.out.println(rounded + " " + wide + " " + 1 / 0.0 + " " + -0.0 + " " + (0.0 == -0.0));
        System.out.println(1 + 2 + "3" + 4 + 5 + 'a' + (char) 98 + ('a' + 'b') + null + 1.0f + 2L);
        int i = 5;
        i = i++ + ++i * i--;
        i ^= i <<= 2;
        int[] a = {0, 0, 0};
        int k = 0;
        a[k++] = k++;
        a[k = 1] += k + 5;
        System.out.println(i + " " + a[0] + a[1] + a[2] + (true ^ k > 0 | false & k++ > 0) + k + ~k);
        System.out.println(i % (k - 2));
    }
}
