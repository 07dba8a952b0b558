package java.lang;

public final class Long extends Number implements Comparable<Long>, Constable, ConstantDesc {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private static Long[] cache;

    private final long value;

    public Long(long value) {
        this.value = value;
        Machine.countBox();
    }

    public Long(String text) throws NumberFormatException {
        this(parseLong(text));
    }

    /** A cached box counts as made before the program starts. */
    private Long(long value, boolean isCached) {
        this.value = value;
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        if (cache == null) cache = new Long[256];
        int slot = (int) value + 128;
        if (cache[slot] == null) cache[slot] = new Long(value, true);
        return cache[slot];
    }

    public static Long valueOf(String text) throws NumberFormatException {
        return valueOf(parseLong(text, 10));
    }

    public static Long valueOf(String text, int radix) throws NumberFormatException {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) throws NumberFormatException {
        return parseLong(text, 10);
    }

    public static long parseLong(String text, int radix) throws NumberFormatException {
        return NumberParser.parseInteger(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public static String toString(long value) {
        return Digits.signed(value, 10);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static int compare(long left, long right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static String toString(long value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toHexString(long value) {
        return Digits.unsigned(value, 4);
    }

    public static String toOctalString(long value) {
        return Digits.unsigned(value, 3);
    }

    public static String toBinaryString(long value) {
        return Digits.unsigned(value, 1);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static int bitCount(long value) {
        int count = 0;
        for (; value != 0; value &= value - 1) count++;
        return count;
    }

    public static int numberOfLeadingZeros(long value) {
        int count = SIZE;
        for (; value != 0; value >>>= 1) count--;
        return count;
    }

    public static int numberOfTrailingZeros(long value) {
        return bitCount(~value & value - 1);
    }

    public static long sum(long left, long right) {
        return left + right;
    }

    public static long max(long left, long right) {
        return Math.max(left, right);
    }

    public static long min(long left, long right) {
        return Math.min(left, right);
    }
}
