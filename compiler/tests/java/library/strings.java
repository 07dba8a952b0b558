import java.util.*;

public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    public static void main(String[] args) {
        for (String s : new String[] {"", "a", " Hello, World\t", "abcabc", ",a,,b,,", "  "}) {
            show(s.length(), s.isEmpty(), s.isBlank(), s.hashCode(), s.trim(), s.strip());
            show(s.toUpperCase(), s.toLowerCase(), s.repeat(0), s.repeat(2), s.toCharArray().length);
            show(s.trim() == s, s.strip() == s, s.toLowerCase() == s, s.repeat(1) == s);
            show(s.substring(0) == s, s.substring(s.length()) == "", s.trim() == "");
            show(s.concat("") == s, s.replace('a', 'a') == s, s.replace("zz", "y") == s);
            show(s.indexOf('b'), s.indexOf('b', 2), s.indexOf('a', -4), s.replace('a', 'o'));
            show(s.lastIndexOf('b'), s.lastIndexOf('b', 3), s.lastIndexOf('a', -1));
            for (String t : new String[] {"", "a", "bc", ",", "ABCabc"}) {
                show(s.indexOf(t), s.indexOf(t, 2), s.indexOf(t, 99), s.lastIndexOf(t),
                        s.lastIndexOf(t, 2), s.lastIndexOf(t, -1), s.contains(t), s.startsWith(t),
                        s.startsWith(t, 1), s.endsWith(t), s.equals(t), s.equalsIgnoreCase(t),
                        s.compareTo(t), s.compareToIgnoreCase(t), s.concat(t), s.replace(t, "<>"),
                        s.replace(t, ""), s.split(t).length, Arrays.toString(s.split(t)));
            }
        }
        show(Arrays.toString("1.2.3".split("\\.")), "hello".subSequence(1, 3), "hello".charAt(1));
        show(new String(), new String("x") == "x", new String(new char[] {'h', 'i'}));
        show(new String(new byte[] {65, 66}), new String(new StringBuilder("built")));
        show(String.join("-", "a", null, "c"), String.join(", ", List.of("x", "y")), String.join(""));
        show(String.valueOf(true), String.valueOf('c'), String.valueOf(-1), String.valueOf(1L << 40));
        show(String.valueOf(1.5f), String.valueOf(2.5), String.valueOf(new char[] {'o', 'k'}));
        show(String.valueOf((Object) null), "a".equals(1), "a".equalsIgnoreCase(null));
        String wide = "é€\ud83d\ude00x";
        show(wide, wide.length(), wide.indexOf(0x1f600), wide.lastIndexOf(0x1f600), wide.hashCode());
        show(new StringBuilder(wide).reverse(), "\ud83d", "\ude00\ud83d\ud83d!", "€".repeat(200));
        System.out.print('\ud83d');
        System.out.println('\ude00');

        StringBuilder text = new StringBuilder(1);
        CharSequence sequence = "sequence";
        char[] units = {'x', 'y', 'z'};
        text.append(1).append(Long.MIN_VALUE).append(1.5f).append(2.5).append('c').append(true);
        text.append((String) null).append((Object) null).append((CharSequence) null).append(units);
        text.append(sequence).append(sequence, 1, 3).append(units, 1, 2);
        show(text, text.length(), text.isEmpty(), text.charAt(1), text.substring(40));
        text.setLength(3);
        text.insert(0, 7).insert(1, 8L).insert(2, 'c').insert(3, false).insert(0, 0.5f);
        text.insert(0, 0.25).insert(1, units).insert(2, sequence).insert(3, "s").insert(0, List.of());
        show(text, text.substring(1, 4), text.subSequence(2, 5), text.indexOf("e"));
        show(text.indexOf("e", 7), text.lastIndexOf("e"), text.lastIndexOf("e", 7));
        text.delete(2, 5).deleteCharAt(0).replace(1, 3, "longer").delete(20, 99).setCharAt(0, '!');
        show(text.append(text).reverse(), text.compareTo(new StringBuilder(sequence)));
        text.setLength(50);
        show((int) text.charAt(49), text.equals(new StringBuilder(text)));

        System.out.print(true);
        System.out.print(1);
        System.out.print(2L);
        System.out.print(3f);
        System.out.print(4.0);
        System.out.print(units);
        System.out.print((String) null);
        System.out.print(sequence);
        System.out.println(false);
        System.out.println(Integer.MIN_VALUE);
        System.out.println(Long.MIN_VALUE);
        System.out.println(0.1f);
        System.out.println(0.1);
        System.out.println(units);
        System.out.println((Object) null);
        System.out.append(sequence).append(sequence, 0, 3).append('\n').flush();
        System.err.println("to standard error" + System.lineSeparator());
    }
}
