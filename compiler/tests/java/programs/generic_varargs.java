import java.util.List;

public class Main {
    static <T> T[] toArray(T... items) { return items; }
    static <T> T[] pair(T a, T b) { return toArray(a, b); }
    static <T extends Number> T[] numbers(T a) { return toArray(a, a); }
    static String kind(Object... items) { return items == null ? "null" : items.getClass().getSimpleName() + items.length; }
    static int total(int first, long... rest) { for (long n : rest) first += n; return first; }

    static String sneak(List<String>... lists) {
        Object[] objects = lists;
        objects[0] = List.of(42);
        return "" + lists[0].size() + lists[0];
    }

    public static void main(String[] args) {
        System.out.println(kind() + kind(1, 2) + kind(new int[3]) + kind(new String[3]));
        System.out.println(kind((Object[]) null) + kind((Object) null));
        System.out.println(kind(toArray("a", "b")) + kind(toArray(1, 2.0)) + kind(toArray(1, "a")));
        System.out.println(kind(numbers(1)) + kind(toArray()) + kind(toArray(new int[0], new int[1])));
        System.out.println(total(1) + total(1, 'a', 3, Integer.valueOf(4)));
        System.out.println(sneak(List.of("a")));
        String[] direct = toArray("x", "y");
        String[] indirect = pair("x", "y");
    }
}
