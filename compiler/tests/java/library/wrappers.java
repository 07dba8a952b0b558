public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    static void views(Number n) {
        show(n, n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(),
                n.doubleValue(), n.hashCode(), n.equals(0), n.equals(n));
    }

    @SuppressWarnings("removal")
    public static void main(String[] args) {
        for (int i : new int[] {-129, -128, 0, 127, 128, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            long l = i * 0x100000001L;
            show(Integer.valueOf(i) == Integer.valueOf(i), Long.valueOf(i) == Long.valueOf(i),
                    Short.valueOf((short) i) == Short.valueOf((short) i),
                    Byte.valueOf((byte) i) == Byte.valueOf((byte) i),
                    Character.valueOf((char) i) == Character.valueOf((char) i),
                    Double.valueOf(i) == Double.valueOf(i), new Integer(i) == Integer.valueOf(i));
            for (Number n : new Number[] {(byte) i, (short) i, i, l, i * 1.5f, i * 1e3}) views(n);
            show(Integer.toHexString(i), Integer.toOctalString(i), Integer.toBinaryString(i),
                    Integer.toString(i, 36), Integer.toString(i, 99), Integer.signum(i),
                    Integer.bitCount(i), Integer.numberOfLeadingZeros(i), Integer.sum(i, 1),
                    Integer.numberOfTrailingZeros(i), Integer.max(i, 1), Integer.min(i, 1));
            show(Long.toHexString(l), Long.toOctalString(l), Long.toBinaryString(l),
                    Long.toString(l, 7), Long.signum(l), Long.bitCount(l), Long.sum(l, 1),
                    Long.numberOfLeadingZeros(l), Long.numberOfTrailingZeros(l), Long.max(l, 1),
                    Long.min(l, 1), Long.parseLong("" + l), Integer.parseInt("" + i));
            show(Integer.valueOf(i).compareTo(0), Long.valueOf(l).compareTo(0L),
                    Short.valueOf((short) i).compareTo((short) 0),
                    Byte.valueOf((byte) i).compareTo((byte) 0),
                    Character.valueOf((char) i).compareTo('a'));
        }
        show(Integer.valueOf("+12"), Integer.valueOf("-fF", 16), Long.valueOf("9"));
        show(Long.valueOf("z", 36), Long.parseLong("-9223372036854775808"), Short.valueOf("-5"));
        show(Short.valueOf("11", 2), Short.parseShort("7"), Byte.valueOf("-128"));
        show(Byte.valueOf("7f", 16), Byte.parseByte("1"), new Byte("1"), new Short("2"));
        show(new Integer("3"), new Long("4"), new Float(0.1), new Boolean("TRUE"));
        for (String s : new String[] {"1", " -0.1 ", "+3.14159", ".5", "5.", "-0", "NaN", "-Infinity"}) {
            show(Double.parseDouble(s), Double.valueOf(s), Float.parseFloat(s), Float.valueOf(s));
        }
        double[] specials = {Double.NaN, -0.0, 0.0, 1.5, Double.NEGATIVE_INFINITY, Double.MAX_VALUE};
        for (double d : specials) {
            Double boxed = d;
            Float f = (float) d;
            show(boxed.isNaN(), boxed.isInfinite(), Double.isFinite(d), boxed.compareTo(0.0),
                    boxed.equals(0.0), boxed.equals(d), boxed.hashCode(), Double.sum(d, 1),
                    Double.max(d, 0), Double.min(d, 0), Double.doubleToLongBits(d));
            show(f.isNaN(), f.isInfinite(), Float.isFinite(f), f.compareTo(0f), f.equals(0f),
                    f.hashCode(), Float.sum(f, 1), Float.max(f, 0), Float.min(f, 0),
                    Float.floatToIntBits(f));
        }
        for (Boolean b : new Boolean[] {Boolean.TRUE, Boolean.FALSE, Boolean.valueOf("yes")}) {
            show(b, b.hashCode(), b.compareTo(true), b.equals(false), b == Boolean.valueOf(true),
                    Boolean.logicalAnd(b, true), Boolean.logicalOr(b, false),
                    Boolean.logicalXor(b, true));
        }
        String classes = "";
        for (char c = 0; c < 128; c++) {
            classes += Character.isLetter(c) ? Character.isUpperCase(c) ? "U" : "l" : "";
            classes += Character.isDigit(c) ? "d" : Character.isWhitespace(c) ? "w" : "";
            classes += Character.isLetterOrDigit(c) ? Character.getNumericValue(c) + "" : ".";
        }
        show(classes, Character.isLowerCase('a'), Character.toUpperCase('a'));
        show(Character.toLowerCase('Z'), Character.digit('f', 16), Character.digit('f', 10));
        show(Character.forDigit(11, 16), (int) Character.forDigit(11, 10), Character.toString(65));
        show(Character.toString(0x1f600), Character.valueOf('x').hashCode(), "x".equals('x'));
    }
}
