package java.lang;

/** Integers as text. Negative numbers do the work, since the least long has no positive twin. */
final class Digits {
    static int width(long number, int radix) {
        int width = number < 0 ? 2 : 1;
        for (long rest = number / radix; rest != 0; rest /= radix) width++;
        return width;
    }

    /** Writes the number so that it ends just before `end`. */
    static void fill(long number, int radix, char[] units, int end) {
        long rest = number < 0 ? number : -number;
        do {
            units[--end] = digit((int) -(rest % radix));
            rest /= radix;
        } while (rest != 0);
        if (number < 0) units[end - 1] = '-';
    }

    static String signed(long number, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        char[] units = new char[width(number, radix)];
        fill(number, radix, units, units.length);
        return String.owning(units);
    }

    static String unsigned(long bits, int bitsPerDigit) {
        int width = 1;
        for (long rest = bits >>> bitsPerDigit; rest != 0; rest >>>= bitsPerDigit) width++;
        char[] units = new char[width];
        while (width > 0) {
            units[--width] = digit((int) bits & ((1 << bitsPerDigit) - 1));
            bits >>>= bitsPerDigit;
        }
        return String.owning(units);
    }

    static char digit(int value) {
        return (char) (value < 10 ? '0' + value : 'a' + value - 10);
    }
}
