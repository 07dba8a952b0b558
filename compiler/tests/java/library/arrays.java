import java.util.*;

public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    public static void main(String[] args) {
        boolean[] z = {true, false, true};
        byte[] b = {3, -1, 2};
        short[] s = {3, -1, 2};
        char[] c = {'c', 'a', 'b'};
        int[] i = {3, -1, 2, 9, 9, 0, 4, -7};
        long[] l = {3, Long.MIN_VALUE, 2};
        float[] f = {0f, Float.NaN, -0f, -2f};
        double[] d = {0.0, Double.NaN, -0.0, -2, -3, Double.POSITIVE_INFINITY};
        String[] o = {"c", "a", "b"};
        Arrays.sort(b);
        Arrays.sort(s);
        Arrays.sort(c);
        Arrays.sort(i);
        Arrays.sort(l);
        Arrays.sort(f);
        Arrays.sort(d);
        Arrays.sort(o);
        show(Arrays.toString(Arrays.copyOf(z, 4)), Arrays.toString(Arrays.copyOfRange(z, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(b, 4)), Arrays.toString(Arrays.copyOfRange(b, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(s, 4)), Arrays.toString(Arrays.copyOfRange(s, 1, 5)));
        show(Arrays.toString(Arrays.copyOf(c, 2)), Arrays.toString(Arrays.copyOfRange(c, 3, 3)));
        show(Arrays.toString(Arrays.copyOf(i, 9)), Arrays.toString(Arrays.copyOfRange(i, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(l, 4)), Arrays.toString(Arrays.copyOfRange(l, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(f, 4)), Arrays.toString(Arrays.copyOfRange(f, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(d, 6)), Arrays.toString(Arrays.copyOfRange(d, 1, 2)));
        show(Arrays.toString(Arrays.copyOf(o, 4)), Arrays.copyOfRange(o, 1, 2).getClass());
        show(Arrays.equals(z, Arrays.copyOf(z, 3)), Arrays.equals(b, new byte[3]),
                Arrays.equals(s, new short[1]), Arrays.equals(c, "abc".toCharArray()),
                Arrays.equals(i, null), Arrays.equals(l, l), Arrays.equals(f, Arrays.copyOf(f, 4)),
                Arrays.equals(new double[] {0.0}, new double[] {-0.0}),
                Arrays.equals(o, new Object[] {"a", "b", "c"}), Arrays.toString((int[]) null));
        System.arraycopy(i, 0, i, 2, 5);
        System.arraycopy(d, 1, d, 0, 4);
        System.arraycopy(new Object[] {"x", null}, 0, o, 1, 2);
        show(Arrays.toString(i), Arrays.toString(d), Arrays.toString(o));
        Arrays.fill(z, true);
        Arrays.fill(b, (byte) 1);
        Arrays.fill(s, (short) 2);
        Arrays.fill(c, 'x');
        Arrays.fill(i, 3);
        Arrays.fill(l, 4);
        Arrays.fill(f, 5);
        Arrays.fill(d, 6);
        Arrays.fill(o, "y");
        Arrays.asList(o).set(0, "through");
        show(z[1], b[2], s[2], c[2], i[7], l[2], f[3], d[5], o[0], o[2], Arrays.asList(i).size());
    }
}
