package java.lang;

public final class Short extends Number implements Comparable<Short>, Constable {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private static Short[] cache;

    private final short value;

    public Short(short value) {
        this.value = value;
        Machine.countBox();
    }

    public Short(String text) throws NumberFormatException {
        this(parseShort(text));
    }

    /** A cached box counts as made before the program starts. */
    private Short(short value, boolean isCached) {
        this.value = value;
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        if (cache == null) cache = new Short[256];
        int slot = value + 128;
        if (cache[slot] == null) cache[slot] = new Short(value, true);
        return cache[slot];
    }

    public static Short valueOf(String text) throws NumberFormatException {
        return valueOf(parseShort(text, 10));
    }

    public static Short valueOf(String text, int radix) throws NumberFormatException {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) throws NumberFormatException {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) throws NumberFormatException {
        return (short) NumberParser.parseNarrow(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return value;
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

    public static String toString(short value) {
        return Digits.signed(value, 10);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Short && ((Short) other).value == value;
    }

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static int compare(short left, short right) {
        return left - right;
    }
}
