package java.lang;

/**
 * The decimal digits that JDK 17 gives a double or a float. They always read back as the same
 * number, but are not always the fewest that would, so the JDK's arithmetic has to be followed.
 *
 * A whole number below 2^63 is written out, less the digits that lie beyond its precision. Any
 * other is held as the fraction `remainder / unit`, scaled by a power of ten to lie near 1, with a
 * `margin` of half the gap to its neighbours. Long division then yields digits until rounding down
 * or up lands within the margin. The JDK divides in ints or longs when the fraction starts small
 * enough, and what it prints shows how those overflow.
 */
final class Decimal {
    /** The number is 0.digits times ten to the power of `point`. */
    private final byte[] digits = new byte[20];
    private int count;
    private int point;

    private boolean mayRoundDown;
    private boolean mayRoundUp;
    /** Whether the remainder is below, at or above one half. */
    private long pastHalf;

    static String text(double value) {
        return text(value, 53, -1074);
    }

    static String text(float value) {
        return text(value, 24, -149);
    }

    private static String text(double value, int precision, int leastExponent) {
        if (value != value) return "NaN";
        StringBuilder text = new StringBuilder();
        if (Machine.reinterpret(value) < 0) text.append('-');
        if (value == 0) return text.append("0.0").toString();
        if (value - value != 0) return text.append("Infinity").toString();
        Decimal decimal = new Decimal(value, precision, leastExponent, false);
        int point = decimal.point;
        boolean isPlain = point > -3 && point < 8;
        int shownPoint = isPlain ? point : 1;
        int places = decimal.count - shownPoint;
        decimal.write(text, shownPoint, places > 0 ? places : 1);
        if (!isPlain) text.append('E').append(point - 1);
        return text.toString();
    }

    /** The magnitude of a finite number as `%f` has it: the digits above, rounded half up. */
    static String fixed(double value, int places) {
        Decimal decimal = value == 0 ? new Decimal() : new Decimal(value, 53, -1074, true);
        int kept = decimal.point + places;
        if (kept >= 0 && kept < decimal.count) {
            decimal.count = kept;
            if (decimal.digits[kept] >= 5) decimal.roundUp();
        }
        StringBuilder text = new StringBuilder();
        decimal.write(text, decimal.point, places);
        return text.toString();
    }

    private Decimal() {}

    private Decimal(double value, int precision, int leastExponent, boolean wantsTwoDigits) {
        long bits = Machine.reinterpret(value);
        int biased = (int) (bits >>> 52) & 0x7ff;
        long odd = bits & (1L << 52) - 1 | (biased == 0 ? 0 : 1L << 52);
        int twos = biased == 0 ? -1074 : biased - 1075;
        for (; (odd & 1) == 0; odd >>= 1) twos++;
        int exponent = twos + bitLength(odd) - 1;
        if (exponent - leastExponent < precision) precision = exponent - leastExponent + 1;
        if (twos >= 0 && exponent < 63) {
            takeWhole(odd << twos, exponent - precision - 1);
        } else {
            // Below a power of two the neighbour is twice as near.
            int marginTwos = exponent - precision - (odd == 1 ? 1 : 0);
            takeFraction(odd, twos, marginTwos, wantsTwoDigits);
        }
    }

    private void takeWhole(long whole, int spareBits) {
        long dropped = 1;
        for (; spareBits > 0 && dropped * 10 <= 1L << spareBits; dropped *= 10) point++;
        long kept = whole / dropped + (whole % dropped * 2 >= dropped ? 1 : 0);
        for (; kept % 10 == 0; kept /= 10) point++;
        count = Digits.width(kept, 10);
        point += count;
        for (int i = count - 1; i >= 0; i--, kept /= 10) digits[i] = (byte) (kept % 10);
    }

    /** The number is `odd * 2^twos`, and the margin is `2^marginTwos`. */
    private void takeFraction(long odd, int twos, int marginTwos, boolean wantsTwoDigits) {
        int tens = estimateTens(odd, twos);
        point = tens + 1;
        int fives = tens < 0 ? -tens : 0;
        int unitFives = tens > 0 ? tens : 0;
        int commonTwos = marginTwos < tens ? marginTwos : tens;
        int unitTwos = tens - commonTwos;
        twos -= commonTwos;
        marginTwos -= commonTwos;
        int remainderBits = bitLength(odd) + twos + bitsOfFives(fives);
        int tenUnitsBits = unitTwos + 1 + bitsOfFives(unitFives + 1);
        int bits = remainderBits > tenUnitsBits ? remainderBits : tenUnitsBits;
        if (bits < 64) {
            long remainder = odd * fiveTo(fives) << twos;
            long unit = fiveTo(unitFives) << unitTwos;
            long margin = fiveTo(fives) << marginTwos;
            divide(remainder, unit, margin, bits < 32, wantsTwoDigits);
        } else {
            Natural remainder = new Natural(odd, fives, twos, bits);
            Natural unit = new Natural(1, unitFives, unitTwos, bits);
            Natural margin = new Natural(1, fives, marginTwos, bits);
            divide(remainder, unit, margin, wantsTwoDigits);
        }
        boolean isNearerAbove = pastHalf > 0 || pastHalf == 0 && digits[count - 1] % 2 == 1;
        if (mayRoundUp && (!mayRoundDown || isNearerAbove)) roundUp();
    }

    private void divide(
            long remainder, long unit, long margin, boolean inInts, boolean wantsTwoDigits) {
        long whole = wrap(unit * 10, inInts);
        boolean isFirst = true;
        while (true) {
            int digit = (int) (remainder / unit);
            remainder = wrap(remainder % unit * 10, inInts);
            margin = wrap(margin * 10, inInts);
            boolean hasOverflowed = !isFirst && margin <= 0;
            mayRoundDown = hasOverflowed || remainder < margin;
            mayRoundUp = hasOverflowed || wrap(remainder + margin, inInts) > whole;
            if (endsWith(digit, isFirst, wantsTwoDigits)) break;
            isFirst = false;
        }
        pastHalf = wrap(remainder * 2 - whole, inInts);
    }

    private void divide(Natural remainder, Natural unit, Natural margin, boolean wantsTwoDigits) {
        boolean isFirst = true;
        while (true) {
            int digit = remainder.reduceBy(unit);
            mayRoundDown = remainder.compareTo(margin) < 0;
            mayRoundUp = remainder.compareSum(margin, unit) >= 0;
            if (endsWith(digit, isFirst, wantsTwoDigits)) break;
            remainder.multiply(10);
            margin.multiply(10);
            isFirst = false;
        }
        pastHalf = remainder.compareSum(remainder, unit);
    }

    /** Takes one digit, and says whether it is the last. */
    private boolean endsWith(int digit, boolean isFirst, boolean wantsTwoDigits) {
        if (isFirst && digit == 0 && !mayRoundUp) point--;
        else digits[count++] = (byte) digit;
        if (isFirst && (wantsTwoDigits || point < -2 || point > 8)) return false;
        return mayRoundDown || mayRoundUp;
    }

    private void roundUp() {
        int index = count - 1;
        for (; index >= 0 && digits[index] == 9; index--) digits[index] = 0;
        if (index >= 0) {
            digits[index]++;
            return;
        }
        digits[0] = 1;
        point++;
        if (count == 0) count = 1;
    }

    private void write(StringBuilder text, int shownPoint, int places) {
        if (shownPoint <= 0) text.append('0');
        for (int i = shownPoint < 0 ? shownPoint : 0; i < shownPoint + places; i++) {
            if (i == shownPoint) text.append('.');
            text.append((char) ('0' + (i >= 0 && i < count ? digits[i] : 0)));
        }
    }

    /** The floor of the logarithm, or one more, from the tangent to log10 at 1.5. */
    private static int estimateTens(long odd, int twos) {
        int fractionBits = bitLength(odd) - 1;
        double mantissa = (double) odd / (1L << fractionBits);
        double logarithm =
                (mantissa - 1.5) * 0.289529654
                        + 0.176091259
                        + (twos + fractionBits) * 0.301029995663981;
        int truncated = (int) logarithm;
        return truncated > logarithm ? truncated - 1 : truncated;
    }

    private static long wrap(long number, boolean inInts) {
        return inInts ? (int) number : number;
    }

    private static int bitsOfFives(int fives) {
        if (fives == 0 || fives > 26) return 3 * fives;
        return bitLength(fiveTo(fives));
    }

    private static long fiveTo(int power) {
        long product = 1;
        for (int i = 0; i < power; i++) product *= 5;
        return product;
    }

    private static int bitLength(long number) {
        int length = 0;
        for (; number != 0; number >>>= 1) length++;
        return length;
    }
}
