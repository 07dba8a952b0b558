package java.lang;

public final class String
        implements Serializable, Comparable<String>, CharSequence, Constable, ConstantDesc {
    /** The only field: the compiler lays out string constants itself. */
    private final char[] value;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] units) {
        value = copying(units, 0, units.length).value;
    }

    public String(byte[] bytes) {
        value = new char[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] < 0) throw Unsupported.feature("decoding bytes beyond ASCII");
            value[i] = (char) bytes[i];
        }
    }

    public String(StringBuilder builder) {
        value = builder.toString().value;
    }

    private String(char[] units, boolean isOwned) {
        value = units;
    }

    /** The caller gives up the array. */
    static String owning(char[] units) {
        return new String(units, true);
    }

    static String copying(char[] units, int start, int count) {
        char[] copy = new char[count];
        Machine.copyRange(units, start, copy, 0, count);
        return owning(copy);
    }

    public int length() {
        return value.length;
    }

    public boolean isEmpty() {
        return value.length == 0;
    }

    public char charAt(int index) {
        if (index < 0 || index >= value.length) throw outside(index);
        return value[index];
    }

    public boolean equals(Object other) {
        if (this == other) return true;
        if (!(other instanceof String)) return false;
        String text = (String) other;
        return text.value.length == value.length && startsWith(text, 0);
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && compareToIgnoreCase(other) == 0;
    }

    public int compareTo(String other) {
        for (int i = 0; i < value.length && i < other.value.length; i++) {
            if (value[i] != other.value[i]) return value[i] - other.value[i];
        }
        return value.length - other.value.length;
    }

    public int compareToIgnoreCase(String other) {
        for (int i = 0; i < value.length && i < other.value.length; i++) {
            if (value[i] == other.value[i]) continue;
            int order = Character.toLowerCase(value[i]) - Character.toLowerCase(other.value[i]);
            if (order != 0) return order;
        }
        return value.length - other.value.length;
    }

    public boolean startsWith(String prefix, int offset) {
        char[] wanted = prefix.value;
        if (offset < 0 || offset > value.length - wanted.length) return false;
        for (int i = 0; i < wanted.length; i++) {
            if (value[offset + i] != wanted[i]) return false;
        }
        return true;
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, length() - suffix.length());
    }

    public int hashCode() {
        int hash = 0;
        for (char unit : value) hash = 31 * hash + unit;
        return hash;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        for (int i = from < 0 ? 0 : from; i < value.length; i++) {
            if (holdsAt(i, codePoint)) return i;
        }
        return -1;
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, value.length);
    }

    public int lastIndexOf(int codePoint, int from) {
        for (int i = from < value.length ? from : value.length - 1; i >= 0; i--) {
            if (holdsAt(i, codePoint)) return i;
        }
        return -1;
    }

    public int indexOf(String text) {
        return indexOf(text, 0);
    }

    public int indexOf(String text, int from) {
        if (from > value.length) from = value.length;
        for (int i = from < 0 ? 0 : from; i <= value.length; i++) {
            if (startsWith(text, i)) return i;
        }
        return -1;
    }

    public int lastIndexOf(String text) {
        return lastIndexOf(text, value.length);
    }

    public int lastIndexOf(String text, int from) {
        for (int i = from < value.length ? from : value.length; i >= 0; i--) {
            if (startsWith(text, i)) return i;
        }
        return -1;
    }

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public String substring(int begin, int end) {
        if (begin < 0 || begin > end || end > value.length) {
            throw new StringIndexOutOfBoundsException(
                    "begin " + begin + ", end " + end + ", length " + value.length);
        }
        if (end - begin == value.length) return this;
        return begin == end ? "" : copying(value, begin, end - begin);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String other) {
        return other.isEmpty() ? this : this + other;
    }

    public String replace(char old, char replacement) {
        if (old == replacement || indexOf(old) < 0) return this;
        char[] units = toCharArray();
        for (int i = 0; i < units.length; i++) {
            if (units[i] == old) units[i] = replacement;
        }
        return owning(units);
    }

    public boolean contains(CharSequence text) {
        return indexOf(text.toString()) >= 0;
    }

    public String replace(CharSequence old, CharSequence replacement) {
        return Strings.replace(this, old.toString(), replacement.toString());
    }

    public String[] split(String pattern) {
        return Strings.split(this, pattern);
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        return Strings.join(separator, Arrays.asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        return Strings.join(separator, parts);
    }

    public String toLowerCase() {
        return Strings.withCase(this, false);
    }

    public String toUpperCase() {
        return Strings.withCase(this, true);
    }

    public String trim() {
        return Strings.trimmed(this, false);
    }

    public String strip() {
        return Strings.trimmed(this, true);
    }

    public boolean isBlank() {
        return strip().isEmpty();
    }

    public String toString() {
        return this;
    }

    public char[] toCharArray() {
        return copying(value, 0, value.length).value;
    }

    public static String format(String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        Formatting pieces = new Formatting(format, arguments);
        while (pieces.hasNext()) text.append(pieces.next());
        return text.toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] units) {
        return copying(units, 0, units.length);
    }

    public static String valueOf(boolean truth) {
        return truth ? "true" : "false";
    }

    public static String valueOf(char unit) {
        return owning(new char[] {unit});
    }

    public static String valueOf(int number) {
        return Digits.signed(number, 10);
    }

    public static String valueOf(long number) {
        return Digits.signed(number, 10);
    }

    public static String valueOf(float number) {
        return Decimal.text(number);
    }

    public static String valueOf(double number) {
        return Decimal.text(number);
    }

    public String repeat(int count) {
        return Strings.repeat(this, count);
    }

    static void checkIndex(int index, int length) {
        if (index >= 0 && index < length) return;
        throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
    }

    /** The JDK stores Latin-1 text apart from the rest, and words this fault differently for it. */
    private StringIndexOutOfBoundsException outside(int index) {
        for (char unit : value) {
            if (unit > 0xff) checkIndex(index, value.length);
        }
        return new StringIndexOutOfBoundsException(index);
    }

    private boolean holdsAt(int index, int codePoint) {
        if (codePoint < 0x10000) return value[index] == codePoint;
        return codePoint <= 0x10ffff
                && index + 1 < value.length
                && value[index] == 0xd800 + (codePoint - 0x10000 >> 10)
                && value[index + 1] == 0xdc00 + (codePoint & 0x3ff);
    }
}
