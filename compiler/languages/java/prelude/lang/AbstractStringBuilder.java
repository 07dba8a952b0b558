package java.lang;

abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] units;
    int count;

    AbstractStringBuilder(int capacity) {
        units = new char[capacity];
    }

    public int length() {
        return count;
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        reserve(length);
        while (count < length) units[count++] = 0;
        count = length;
    }

    public char charAt(int index) {
        String.checkIndex(index, count);
        return units[index];
    }

    public void setCharAt(int index, char unit) {
        String.checkIndex(index, count);
        units[index] = unit;
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String substring(int start, int end) {
        checkRange(start, end, count);
        return String.copying(units, start, end - start);
    }

    static void checkRange(int start, int end, int length) {
        if (start >= 0 && start <= end && end <= length) return;
        throw new StringIndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + length);
    }

    final void reserve(int capacity) {
        if (capacity <= units.length) return;
        int doubled = units.length * 2 + 2;
        char[] grown = new char[capacity > doubled ? capacity : doubled];
        Machine.copyRange(units, 0, grown, 0, count);
        units = grown;
    }
}
