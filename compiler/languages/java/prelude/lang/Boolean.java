package java.lang;

public final class Boolean implements Serializable, Comparable<Boolean>, Constable {
    public static final Boolean TRUE = new Boolean(true, true);
    public static final Boolean FALSE = new Boolean(false, true);

    private final boolean value;

    public Boolean(boolean value) {
        this.value = value;
        Machine.countBox();
    }

    public Boolean(String text) {
        this(parseBoolean(text));
    }

    /** A cached box counts as made before the program starts. */
    private Boolean(boolean value, boolean isCached) {
        this.value = value;
    }

    public static Boolean valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Boolean valueOf(String text) {
        return valueOf(parseBoolean(text));
    }

    public static boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    public boolean booleanValue() {
        return value;
    }

    public static String toString(boolean value) {
        return String.valueOf(value);
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    public boolean equals(Object other) {
        return other instanceof Boolean && ((Boolean) other).value == value;
    }

    public int compareTo(Boolean other) {
        return compare(value, other.value);
    }

    public static int compare(boolean left, boolean right) {
        return left == right ? 0 : left ? 1 : -1;
    }

    public static boolean logicalAnd(boolean left, boolean right) {
        return left && right;
    }

    public static boolean logicalOr(boolean left, boolean right) {
        return left || right;
    }

    public static boolean logicalXor(boolean left, boolean right) {
        return left ^ right;
    }
}
