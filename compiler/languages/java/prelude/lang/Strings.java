package java.lang;

/**
 * String's longer methods, kept apart because every program loads String. Each returns the same
 * object as it was given wherever the real method does, since `==` can tell.
 */
final class Strings {
    static String replace(String text, String old, String replacement) {
        if (old.length() == 1 && replacement.length() == 1) {
            return text.replace(old.charAt(0), replacement.charAt(0));
        }
        if (!text.contains(old)) return text;
        StringBuilder result = new StringBuilder();
        int index = 0;
        while (index <= text.length()) {
            boolean matches = text.startsWith(old, index);
            if (matches) result.append(replacement);
            if (matches && !old.isEmpty()) {
                index += old.length();
            } else {
                if (index < text.length()) result.append(text.charAt(index));
                index++;
            }
        }
        return result.isEmpty() && !old.isEmpty() ? "" : result.toString();
    }

    static String[] split(String text, String pattern) {
        String separator = literalOf(pattern);
        if (!text.contains(separator)) return new String[] {text};
        ArrayList<String> parts = new ArrayList<String>();
        int start = 0;
        while (start < text.length()) {
            int end = separator.isEmpty() ? start + 1 : text.indexOf(separator, start);
            if (end < 0) end = text.length();
            parts.add(text.substring(start, end));
            start = end + separator.length();
        }
        if (text.isEmpty()) return new String[] {text};
        int count = parts.size();
        while (count > 0 && parts.get(count - 1).isEmpty()) count--;
        String[] kept = new String[count];
        for (int i = 0; i < count; i++) kept[i] = parts.get(i);
        return kept;
    }

    /** The one text that a regular expression of plain and escaped characters matches. */
    private static String literalOf(String pattern) {
        String special = "\\.[]{}()*+?^$|";
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            boolean isEscaped = pattern.charAt(i) == '\\' && i + 1 < pattern.length();
            char unit = pattern.charAt(isEscaped ? ++i : i);
            if (special.indexOf(unit) >= 0 != isEscaped) {
                throw Unsupported.feature("the regular expression " + pattern);
            }
            literal.append(unit);
        }
        return literal.toString();
    }

    static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        String between = separator.toString();
        StringBuilder result = new StringBuilder();
        String before = "";
        for (CharSequence part : parts) {
            result.append(before).append((Object) part);
            before = between;
        }
        return result.toString();
    }

    static String withCase(String text, boolean isUpper) {
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i++) {
            units[i] = isUpper ? Character.toUpperCase(units[i]) : Character.toLowerCase(units[i]);
        }
        String result = String.owning(units);
        return result.equals(text) ? text : result;
    }

    static String trimmed(String text, boolean byWhitespace) {
        if (byWhitespace && text.isEmpty()) return "";
        int start = 0;
        int end = text.length();
        while (start < end && isTrimmed(text.charAt(start), byWhitespace)) start++;
        while (start < end && isTrimmed(text.charAt(end - 1), byWhitespace)) end--;
        return text.substring(start, end);
    }

    private static boolean isTrimmed(char unit, boolean byWhitespace) {
        return byWhitespace ? Character.isWhitespace(unit) : unit <= ' ';
    }

    static String repeat(String text, int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return text;
        int length = text.length();
        if (count == 0 || length == 0) return "";
        if (count > Integer.MAX_VALUE / length) throw Unsupported.feature("so long a string");
        char[] units = new char[length * count];
        for (int i = 0; i < count; i++) Machine.copyRange(text.value, 0, units, i * length, length);
        return String.owning(units);
    }
}
