package java.lang;

final class NumberParser {
    static long parseInteger(String text, int radix, long least, long greatest) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > 36) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw malformed(text, radix);
        long floor = isNegative ? least : -greatest;
        long negated = 0;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || negated < (floor + digit) / radix) throw malformed(text, radix);
            negated = negated * radix - digit;
        }
        return isNegative ? negated : -negated;
    }

    /** A byte or a short, which is read as an int first. */
    static int parseNarrow(String text, int radix, int least, int greatest) {
        int number = Integer.parseInt(text, radix);
        if (number >= least && number <= greatest) return number;
        throw new NumberFormatException(
                "Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    /**
     * Accepts plain decimals whose digits and power of ten are both exact in the target type, so
     * that one division rounds correctly. A float's quotient survives being rounded twice.
     */
    static double parseDecimal(String input, long greatestDigits, int greatestScale) {
        String text = input.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        double sign = text.startsWith("-") ? -1 : 1;
        int start = sign < 0 || text.startsWith("+") ? 1 : 0;
        String body = text.substring(start);
        if (body.equals("NaN")) return Double.NaN;
        if (body.equals("Infinity")) return sign * Double.POSITIVE_INFINITY;
        if (body.isEmpty() || body.equals(".") || "0123456789.".indexOf(body.charAt(0)) < 0) {
            throw malformed(text, 10);
        }
        int point = body.indexOf('.');
        long digits = 0;
        double divisor = 1;
        for (int i = 0; i < body.length(); i++) {
            if (i == point) continue;
            int digit = body.charAt(i) - '0';
            digits = digits * 10 + digit;
            int scale = point < 0 ? 0 : i - point;
            if (digit < 0 || digit > 9 || digits > greatestDigits || scale > greatestScale) {
                throw Unsupported.feature("parsing \"" + text + "\" as a floating-point number");
            }
            if (scale > 0) divisor *= 10;
        }
        return sign * (digits / divisor);
    }

    private static NumberFormatException malformed(String text, int radix) {
        String suffix = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + suffix);
    }
}
