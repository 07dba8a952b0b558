package java.util;

/** Fills in a format string piece by piece, so that `printf` prints what comes before a fault. */
final class Formatting {
    private static final int ABSENT = -1;

    private final String format;
    private final Object[] arguments;
    private int position;
    private int argumentsUsed;

    private String specifier;
    private String flags;
    private int width;
    private int precision;
    private char conversion;

    Formatting(String format, Object[] arguments) {
        this.format = format;
        this.arguments = arguments;
        // A malformed format fails before anything is printed.
        while ((position = format.indexOf('%', position)) >= 0) readSpecifier();
        position = 0;
    }

    boolean hasNext() {
        return position < format.length();
    }

    String next() {
        int start = position;
        int percent = format.indexOf('%', start);
        if (percent != start) {
            position = percent < 0 ? format.length() : percent;
            return format.substring(start, position);
        }
        readSpecifier();
        if (conversion == 'n') return "\n";
        if (conversion == '%') return "%";
        String text = converted(nextArgument());
        if (text.length() >= width) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    private void readSpecifier() {
        int start = position++;
        flags = readAll("-+0,");
        width = readNumber();
        boolean hasPoint = format.startsWith(".", position);
        if (hasPoint) position++;
        precision = readNumber();
        conversion = hasNext() ? format.charAt(position++) : ' ';
        specifier = format.substring(start, position);
        if (hasPoint && precision == ABSENT || !isSupported()) {
            throw Unsupported.feature("the format specifier " + specifier);
        }
    }

    private boolean isSupported() {
        for (int i = 0; i < flags.length(); i++) {
            if (flags.indexOf(flags.charAt(i)) != i) return false;
        }
        if (has('-') && has('0') || (has('-') || has('0')) && width == ABSENT) return false;
        if (conversion == 'n' || conversion == '%') return specifier.length() == 2;
        if (conversion == 'f') return true;
        if (conversion == 'd') return precision == ABSENT;
        if (has('+') || has('0') || has(',')) return false;
        return conversion == 's' || conversion == 'b' || conversion == 'c' && precision == ABSENT;
    }

    private String readAll(String accepted) {
        int start = position;
        while (hasNext() && accepted.indexOf(format.charAt(position)) >= 0) position++;
        return format.substring(start, position);
    }

    private int readNumber() {
        String digits = readAll("0123456789");
        if (digits.length() > 6) throw Unsupported.feature("a width or precision of " + digits);
        return digits.isEmpty() ? ABSENT : Integer.parseInt(digits);
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private Object nextArgument() {
        if (arguments == null) return null;
        if (argumentsUsed < arguments.length) return arguments[argumentsUsed++];
        StringBuilder shown = new StringBuilder("%");
        for (char flag : "-+0,".toCharArray()) {
            if (has(flag)) shown.append(flag);
        }
        if (width != ABSENT) shown.append(width);
        if (precision != ABSENT) shown.append('.').append(precision);
        throw new MissingFormatArgumentException(shown.append(conversion).toString());
    }

    private String converted(Object argument) {
        if (conversion == 'b') {
            return cut(argument instanceof Boolean ? argument.toString() : "" + (argument != null));
        }
        if (argument == null || conversion == 's') return cut(String.valueOf(argument));
        boolean isSmallInteger =
                argument instanceof Integer
                        || argument instanceof Short
                        || argument instanceof Byte;
        if (conversion == 'c' && argument instanceof Character) return argument.toString();
        if (conversion == 'c' && isSmallInteger) return character(((Number) argument).intValue());
        if (conversion == 'd' && (isSmallInteger || argument instanceof Long)) {
            String text = argument.toString();
            return text.startsWith("-") ? number(true, text.substring(1)) : number(false, text);
        }
        if (conversion == 'f' && (argument instanceof Double || argument instanceof Float)) {
            return fraction(((Number) argument).doubleValue());
        }
        throw new IllegalFormatConversionException(conversion, argument.getClass());
    }

    private String cut(String text) {
        boolean fits = precision == ABSENT || text.length() <= precision;
        return fits ? text : text.substring(0, precision);
    }

    private static String character(int codePoint) {
        if (codePoint >= 0 && codePoint <= 0x10ffff) return Character.toString(codePoint);
        throw Unsupported.feature("formatting " + codePoint + " as a character");
    }

    private String fraction(double value) {
        if (value != value) return "NaN";
        boolean isNegative = Machine.reinterpret(value) < 0;
        if (Double.isInfinite(value)) return sign(isNegative) + "Infinity";
        return number(isNegative, Decimal.fixed(value, precision == ABSENT ? 6 : precision));
    }

    private String number(boolean isNegative, String magnitude) {
        StringBuilder text = new StringBuilder(magnitude);
        if (has(',')) {
            int point = magnitude.indexOf('.');
            int wholeDigits = point < 0 ? magnitude.length() : point;
            for (int i = wholeDigits - 3; i > 0; i -= 3) text.insert(i, ",");
        }
        String sign = sign(isNegative);
        while (has('0') && sign.length() + text.length() < width) text.insert(0, "0");
        return text.insert(0, sign).toString();
    }

    private String sign(boolean isNegative) {
        return isNegative ? "-" : has('+') ? "+" : "";
    }
}
