import java.io.IOException;
import java.util.*;
import java.util.function.*;

public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    /** Shows which calls Map's default methods make. */
    static class Noisy implements Map<String, Integer>, BiConsumer<String, Integer> {
        final Map<String, Integer> map = new HashMap<>();

        Map<String, Integer> log(String call) {
            System.out.print(call + " ");
            return map;
        }

        public int size() { return log("size").size(); }
        public boolean isEmpty() { return log("isEmpty").isEmpty(); }
        public boolean containsKey(Object key) { return log("containsKey").containsKey(key); }
        public boolean containsValue(Object n) { return log("containsValue").containsValue(n); }
        public Integer get(Object key) { return log("get").get(key); }
        public Integer put(String key, Integer n) { return log("put").put(key, n); }
        public Integer remove(Object key) { return log("remove").remove(key); }
        public void putAll(Map<? extends String, ? extends Integer> all) { map.putAll(all); }
        public void clear() { log("clear").clear(); }
        public Set<String> keySet() { return log("keySet").keySet(); }
        public Collection<Integer> values() { return log("values").values(); }
        public Set<Map.Entry<String, Integer>> entrySet() { return log("entrySet").entrySet(); }
        public void accept(String key, Integer n) { log(key + n); }
    }

    static class Large extends Number {
        public int intValue() { return 0x12389; }
        public long longValue() { return 0; }
        public float floatValue() { return 0; }
        public double doubleValue() { return 0; }
    }

    public static void main(String[] args) {
        Noisy map = new Noisy();
        show(map.getOrDefault("a", 0), map.putIfAbsent("a", 1), map.putIfAbsent("a", 2));
        show(map.replace("b", 1), map.replace("a", 3), map.replace("a", 1, 4), map.replace("a", 3, 4));
        map.forEach(map);
        show(map.remove("a", 1), map.remove("b", null), map.remove("a", 4));
        show(new Large().byteValue(), new Large().shortValue(), Character.valueOf('c').charValue());
        show(Objects.checkIndex(1L, 2L), Objects.requireNonNull("a", (Supplier<String>) null));

        Error cause = new Error();
        show(new IOException(), new IOException("m"), new IOException("m", cause), new Error(cause));
        show(new IOException(cause), new ArithmeticException(), new ArrayStoreException());
        show(new AssertionError(), new AssertionError(true), new AssertionError(1));
        show(new AssertionError(2L), new AssertionError(3f), new AssertionError("m", cause));
        show(new ClassCastException(), new CloneNotSupportedException(), new LinkageError());
        show(new CloneNotSupportedException("m"), new LinkageError("m", cause));
        show(new IllegalArgumentException(), new IllegalArgumentException("m", cause));
        show(new IllegalArgumentException(cause), new IncompatibleClassChangeError());
        show(new IllegalStateException("m"), new IllegalStateException("m", cause));
        show(new IndexOutOfBoundsException(), new IndexOutOfBoundsException(1L << 40));
        show(new ArrayIndexOutOfBoundsException(), new StringIndexOutOfBoundsException());
        show(new NegativeArraySizeException(), new NumberFormatException());
        show(new UnsupportedOperationException("m", cause), new UnsupportedOperationException(cause));
        show(new ConcurrentModificationException("m"), new ConcurrentModificationException(cause));
        show(new ConcurrentModificationException("m", cause), new NoSuchElementException(cause));
        show(new NoSuchElementException("m", cause));
    }
}
