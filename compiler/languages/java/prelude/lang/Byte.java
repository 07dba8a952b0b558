package java.lang;

public final class Byte extends Number implements Comparable<Byte>, Constable {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    private static Byte[] cache;

    private final byte value;

    public Byte(byte value) {
        this.value = value;
        Machine.countBox();
    }

    public Byte(String text) throws NumberFormatException {
        this(parseByte(text));
    }

    /** A cached box counts as made before the program starts. */
    private Byte(byte value, boolean isCached) {
        this.value = value;
    }

    public static Byte valueOf(byte value) {
        if (cache == null) cache = new Byte[256];
        int slot = value + 128;
        if (cache[slot] == null) cache[slot] = new Byte(value, true);
        return cache[slot];
    }

    public static Byte valueOf(String text) throws NumberFormatException {
        return valueOf(parseByte(text, 10));
    }

    public static Byte valueOf(String text, int radix) throws NumberFormatException {
        return valueOf(parseByte(text, radix));
    }

    public static byte parseByte(String text) throws NumberFormatException {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) throws NumberFormatException {
        return (byte) NumberParser.parseNarrow(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public byte byteValue() {
        return value;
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

    public static String toString(byte value) {
        return Digits.signed(value, 10);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Byte && ((Byte) other).value == value;
    }

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static int compare(byte left, byte right) {
        return left - right;
    }
}
