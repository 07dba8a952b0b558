import java.util.*;

class Holder<T> {
    private T item;
    private int secret() { return 1; }
    void put(Object o) { item = (T) o; }
    T take() { return item; }
    static String describe() { return "Holder"; }
    int reveal() { return secret(); }
}

class Sub<T> extends Holder<List<T>> {
    int secret() { return 2; }
    static String describe() { return "Sub"; }
}

class Main {
    static String classify(Object o) {
        if (o instanceof List<?> list && !list.isEmpty()) return "list of " + classify(list.get(0));
        else if (o instanceof Comparable && !(o instanceof Number)) return "comparable";
        else if (o instanceof int[] || o instanceof List<?>[]) return "array";
        return o instanceof Number n ? "number " + n.intValue() : "other";
    }

    public static void main(String[] args) {
        List<String> strings = new ArrayList<>();
        List<Integer> integers = new ArrayList<>();
        System.out.println(strings.getClass() == (Object) integers.getClass());
        System.out.println(strings.equals(integers) + " " + (strings instanceof ArrayList<String>));
        Object[] things = {List.of(List.of(2.5)), "s", new List<?>[0], strings, null};
        for (Object thing : things) System.out.println(classify(thing));
        Holder<List<String>> holder = new Sub<>();
        System.out.println(holder.describe() + holder.reveal());
        holder.put(List.of(1));
        System.out.println(holder.take().size());
        Object number = 1;
        System.out.println((int) number + (long) (Integer) number);
        System.out.println((long) number);
    }
}
