package java.lang;

public final class Float extends Number implements Comparable<Float>, Constable, ConstantDesc {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final float MIN_VALUE = 1.4e-45f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) {
        this.value = value;
        Machine.countBox();
    }

    public Float(String text) throws NumberFormatException {
        this(parseFloat(text));
    }

    public Float(double value) {
        this((float) value);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) throws NumberFormatException {
        return new Float(text);
    }

    public static float parseFloat(String text) throws NumberFormatException {
        return (float) NumberParser.parseDecimal(text, 1L << 24, 10);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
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
        return (long) value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public static String toString(float value) {
        return Decimal.text(value);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public boolean equals(Object other) {
        return other instanceof Float && compare(((Float) other).value, value) == 0;
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    /** A total order: -0.0 comes before 0.0, and NaN after everything else. */
    public static int compare(float left, float right) {
        if (left < right) return -1;
        if (left > right) return 1;
        return Integer.compare(floatToIntBits(left), floatToIntBits(right));
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : Machine.reinterpret(value);
    }

    public static float intBitsToFloat(int bits) {
        return Machine.reinterpret(bits);
    }

    public static float sum(float left, float right) {
        return left + right;
    }

    public static float max(float left, float right) {
        return Math.max(left, right);
    }

    public static float min(float left, float right) {
        return Math.min(left, right);
    }
}
