package java.lang;

/** Classes and cases of characters are known for ASCII only. */
public final class Character implements Serializable, Comparable<Character>, Constable {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private static Character[] cache;

    private final char value;

    public Character(char value) {
        this.value = value;
        Machine.countBox();
    }

    /** A cached box counts as made before the program starts. */
    private Character(char value, boolean isCached) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > 127) return new Character(value);
        if (cache == null) cache = new Character[128];
        int slot = value;
        if (cache[slot] == null) cache[slot] = new Character(value, true);
        return cache[slot];
    }

    public char charValue() {
        return value;
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(char value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    public static int compare(char left, char right) {
        return left - right;
    }

    public static String toString(int codePoint) {
        if (codePoint < 0 || codePoint > 0x10ffff) {
            throw new IllegalArgumentException(
                    "Not a valid Unicode code point: 0x"
                            + Integer.toHexString(codePoint).toUpperCase());
        }
        if (codePoint <= MAX_VALUE) return toString((char) codePoint);
        char high = (char) (0xd800 + (codePoint - 0x10000 >> 10));
        return String.owning(new char[] {high, (char) (0xdc00 + (codePoint & 0x3ff))});
    }

    public static boolean isLowerCase(char unit) {
        return isLowerCase((int) unit);
    }

    public static boolean isLowerCase(int codePoint) {
        return isBetween(codePoint, 'a', 'z');
    }

    public static boolean isUpperCase(char unit) {
        return isUpperCase((int) unit);
    }

    public static boolean isUpperCase(int codePoint) {
        return isBetween(codePoint, 'A', 'Z');
    }

    public static boolean isDigit(char unit) {
        return isDigit((int) unit);
    }

    public static boolean isDigit(int codePoint) {
        return isBetween(codePoint, '0', '9');
    }

    public static boolean isLetter(char unit) {
        return isLetter((int) unit);
    }

    public static boolean isLetter(int codePoint) {
        return isLowerCase(codePoint) || isUpperCase(codePoint);
    }

    public static boolean isLetterOrDigit(char unit) {
        return isLetterOrDigit((int) unit);
    }

    public static boolean isLetterOrDigit(int codePoint) {
        return isLetter(codePoint) || isDigit(codePoint);
    }

    public static boolean isWhitespace(char unit) {
        return isWhitespace((int) unit);
    }

    public static boolean isWhitespace(int codePoint) {
        return isBetween(codePoint, '\t', '\r') || isBetween(codePoint, 0x1c, ' ');
    }

    public static char toLowerCase(char unit) {
        return (char) toLowerCase((int) unit);
    }

    public static int toLowerCase(int codePoint) {
        return isUpperCase(codePoint) ? codePoint - 'A' + 'a' : codePoint;
    }

    public static char toUpperCase(char unit) {
        return (char) toUpperCase((int) unit);
    }

    public static int toUpperCase(int codePoint) {
        return isLowerCase(codePoint) ? codePoint - 'a' + 'A' : codePoint;
    }

    public static int getNumericValue(char unit) {
        return getNumericValue((int) unit);
    }

    public static int getNumericValue(int codePoint) {
        return digit(codePoint, MAX_RADIX);
    }

    public static int digit(char unit, int radix) {
        return digit((int) unit, radix);
    }

    public static int digit(int codePoint, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || !isLetterOrDigit(codePoint)) return -1;
        int digit = isDigit(codePoint) ? codePoint - '0' : toLowerCase(codePoint) - 'a' + 10;
        return digit < radix ? digit : -1;
    }

    public static char forDigit(int digit, int radix) {
        boolean isValid = radix >= MIN_RADIX && radix <= MAX_RADIX && digit >= 0 && digit < radix;
        return isValid ? Digits.digit(digit) : 0;
    }

    private static boolean isBetween(int codePoint, int first, int last) {
        if (codePoint > 127) throw Unsupported.feature("classes and cases beyond ASCII");
        return codePoint >= first && codePoint <= last;
    }
}
