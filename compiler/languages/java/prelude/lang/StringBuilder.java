package java.lang;

public final class StringBuilder extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() {
        super(16);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + 16);
        append(text);
    }

    public StringBuilder(CharSequence text) {
        super(text.length() + 16);
        append(text);
    }

    public int compareTo(StringBuilder other) {
        return toString().compareTo(other.toString());
    }

    public StringBuilder append(Object value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(String text) {
        return append((text == null ? "null" : text).value);
    }

    public StringBuilder append(CharSequence text) {
        return text == null ? append("null") : append(text, 0, text.length());
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        checkSourceRange(start, end, text.length());
        for (int i = start; i < end; i++) append(text.charAt(i));
        return this;
    }

    public StringBuilder append(char[] text) {
        reserve(count + text.length);
        Machine.copyRange(text, 0, units, count, text.length);
        count += text.length;
        return this;
    }

    public StringBuilder append(char[] text, int start, int length) {
        checkSourceRange(start, start + length, text.length);
        for (int i = 0; i < length; i++) append(text[start + i]);
        return this;
    }

    public StringBuilder append(boolean value) {
        return append(value ? "true" : "false");
    }

    public StringBuilder append(char unit) {
        reserve(count + 1);
        units[count++] = unit;
        return this;
    }

    public StringBuilder append(int value) {
        return append((long) value);
    }

    public StringBuilder append(long value) {
        int end = count + Digits.width(value, 10);
        reserve(end);
        Digits.fill(value, 10, units, end);
        count = end;
        return this;
    }

    public StringBuilder append(float value) {
        return append(Decimal.text(value));
    }

    public StringBuilder append(double value) {
        return append(Decimal.text(value));
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        String.checkIndex(index, count);
        return delete(index, index + 1);
    }

    public StringBuilder replace(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end, count);
        int newEnd = start + text.length();
        reserve(count + newEnd - end);
        Machine.copyRange(units, end, units, newEnd, count - end);
        Machine.copyRange(text.value, 0, units, start, text.length());
        count += newEnd - end;
        return this;
    }

    public StringBuilder insert(int offset, Object value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
        return replace(offset, offset, text == null ? "null" : text);
    }

    public StringBuilder insert(int offset, char[] text) {
        return insert(offset, String.valueOf(text));
    }

    public StringBuilder insert(int offset, CharSequence text) {
        return insert(offset, new StringBuilder().append(text).toString());
    }

    public StringBuilder insert(int offset, boolean value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, char value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, int value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, long value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, float value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, double value) {
        return insert(offset, String.valueOf(value));
    }

    public int indexOf(String text) {
        return toString().indexOf(text);
    }

    public int indexOf(String text, int from) {
        return toString().indexOf(text, from);
    }

    public int lastIndexOf(String text) {
        return toString().lastIndexOf(text);
    }

    public int lastIndexOf(String text, int from) {
        return toString().lastIndexOf(text, from);
    }

    /** A surrogate pair stays in its order. */
    public StringBuilder reverse() {
        for (int i = 0; i < count / 2; i++) swap(i, count - 1 - i);
        for (int i = 0; i + 1 < count; i++) {
            if ((units[i] & 0xfc00) == 0xdc00 && (units[i + 1] & 0xfc00) == 0xd800) swap(i, ++i);
        }
        return this;
    }

    public String toString() {
        return String.copying(units, 0, count);
    }

    private void swap(int first, int second) {
        char unit = units[first];
        units[first] = units[second];
        units[second] = unit;
    }

    private static void checkSourceRange(int start, int end, int length) {
        if (start >= 0 && start <= end && end <= length) return;
        throw new IndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + length);
    }
}
