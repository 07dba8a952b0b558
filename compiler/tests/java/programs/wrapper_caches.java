public class Main {
    static <T> boolean same(T a, T b) { return a == b; }

    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128;
        System.out.println((a == b) + " " + (c == d) + " " + c.equals(d) + " " + (c <= d && c >= d));
        System.out.println(same(-128, -128) + " " + same(-129, -129) + " " + same(127L, 127L));
        System.out.println(same('a', 'a') + " " + same('é', 'é') + " " + same(true, true));
        System.out.println(same(1.0, 1.0) + " " + same(0f, 0f) + " " + same((byte) -100, (byte) -100));
        System.out.println(same((short) 5, (short) 5) + " " + same(1, 1L) + " " + (c == 128));
        Long big = 1L;
        System.out.println(big.equals(1) + " " + big.equals(1L) + " " + (big == 1));
        Integer alias = c;
        c++;
        c--;
        System.out.println((alias == c) + " " + (new Integer(1) == new Integer(1)));
        Double nan = 0.0 / 0, zero = 0.0;
        System.out.println((nan == nan) + " " + (nan == +nan) + " " + zero.equals(-0.0));
        String hello = "hello", lo = "lo";
        final String end = "lo";
        System.out.println((hello == "hel" + "lo") + " " + (hello == "hel" + lo) + " " + (hello == "hel" + end));
        Object mixed = true ? Integer.valueOf(1) : Double.valueOf(2);
        Byte small = 5;
        Character letter = 65;
        System.out.println(mixed + " " + small + letter);
        Long sum = 0L;
        for (int i = 0; i < 200; i++) sum += i;
        System.out.println(sum);
        Integer absent = null;
        Integer kept = a > 0 ? absent : a;
        Integer unboxed = a > 0 ? absent : 0;
    }
}
