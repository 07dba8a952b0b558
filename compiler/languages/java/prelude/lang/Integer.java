package java.lang;

public final class Integer extends Number implements Comparable<Integer>, Constable, ConstantDesc {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private static Integer[] cache;

    private final int value;

    public Integer(int value) {
        this.value = value;
        Machine.countBox();
    }

    public Integer(String text) throws NumberFormatException {
        this(parseInt(text));
    }

    /** A cached box counts as made before the program starts. */
    private Integer(int value, boolean isCached) {
        this.value = value;
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        if (cache == null) cache = new Integer[256];
        int slot = value + 128;
        if (cache[slot] == null) cache[slot] = new Integer(value, true);
        return cache[slot];
    }

    public static Integer valueOf(String text) throws NumberFormatException {
        return valueOf(parseInt(text, 10));
    }

    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text) throws NumberFormatException {
        return parseInt(text, 10);
    }

    public static int parseInt(String text, int radix) throws NumberFormatException {
        return (int) NumberParser.parseInteger(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return value;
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

    public static String toString(int value) {
        return Digits.signed(value, 10);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(int value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int compare(int left, int right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static String toString(int value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toHexString(int value) {
        return Digits.unsigned(value & 0xffffffffL, 4);
    }

    public static String toOctalString(int value) {
        return Digits.unsigned(value & 0xffffffffL, 3);
    }

    public static String toBinaryString(int value) {
        return Digits.unsigned(value & 0xffffffffL, 1);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int bitCount(int value) {
        int count = 0;
        for (; value != 0; value &= value - 1) count++;
        return count;
    }

    public static int numberOfLeadingZeros(int value) {
        int count = SIZE;
        for (; value != 0; value >>>= 1) count--;
        return count;
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(~value & value - 1);
    }

    public static int sum(int left, int right) {
        return left + right;
    }

    public static int max(int left, int right) {
        return Math.max(left, right);
    }

    public static int min(int left, int right) {
        return Math.min(left, right);
    }
}
