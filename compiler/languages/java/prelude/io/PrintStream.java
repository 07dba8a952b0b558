package java.io;

/** Standard output or standard error, in UTF-8. Nothing stays in the buffer between calls. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private static final int BUFFER_SIZE = 256;
    private static final int MOST_BYTES_PER_UNIT = 4;

    private final boolean isError;
    private final byte[] buffer = new byte[BUFFER_SIZE];
    private final char[] digits = new char[20];
    private int used;
    /** The first half of a surrogate pair, which waits for the second even across calls. */
    private int highSurrogate;

    PrintStream(boolean isError) {
        this.isError = isError;
    }

    public void flush() {}

    public void print(boolean value) {
        print(value ? "true" : "false");
    }

    public void print(char value) {
        encode(value);
        drain();
    }

    public void print(int value) {
        print((long) value);
    }

    public void print(long value) {
        int width = Digits.width(value, 10);
        Digits.fill(value, 10, digits, width);
        emit(digits, width);
    }

    public void print(float value) {
        print(Decimal.text(value));
    }

    public void print(double value) {
        print(Decimal.text(value));
    }

    public void print(char[] value) {
        emit(value, value.length);
    }

    public void print(String value) {
        char[] units = (value == null ? "null" : value).value;
        emit(units, units.length);
    }

    public void print(Object value) {
        print(String.valueOf(value).value);
    }

    public void println() {
        print('\n');
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void println(double value) {
        print(value);
        println();
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void println(String value) {
        print(value);
        println();
    }

    public void println(Object value) {
        println(String.valueOf(value));
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        Formatting pieces = new Formatting(format, arguments);
        while (pieces.hasNext()) print(pieces.next());
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintStream append(char unit) {
        print(unit);
        return this;
    }

    private void emit(char[] units, int count) {
        for (int i = 0; i < count; i++) {
            if (used > BUFFER_SIZE - MOST_BYTES_PER_UNIT) drain();
            encode(units[i]);
        }
        drain();
    }

    private void encode(int unit) {
        int high = highSurrogate;
        highSurrogate = 0;
        boolean isLowSurrogate = (unit & 0xfc00) == 0xdc00;
        if (high != 0 && isLowSurrogate) {
            put(0xf0, 0x10000 + ((high & 0x3ff) << 10) + (unit & 0x3ff), 3);
            return;
        }
        if (high != 0 || isLowSurrogate) put(0, '?', 0);
        if (unit < 0x80) put(0, unit, 0);
        else if (unit < 0x800) put(0xc0, unit, 1);
        else if ((unit & 0xfc00) == 0xd800) highSurrogate = unit;
        else if (!isLowSurrogate) put(0xe0, unit, 2);
    }

    private void put(int marker, int codePoint, int continuations) {
        buffer[used++] = (byte) (marker | codePoint >> 6 * continuations);
        for (int i = continuations - 1; i >= 0; i--) {
            buffer[used++] = (byte) (0x80 | codePoint >> 6 * i & 0x3f);
        }
    }

    private void drain() {
        if (isError) Machine.writeErrorBytes(buffer, used);
        else Machine.writeOutputBytes(buffer, used);
        used = 0;
    }
}
