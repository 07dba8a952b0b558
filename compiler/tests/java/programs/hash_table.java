class Table<K, V> {
    static class Entry<K, V> {
        final K key;
        V value;
        Entry<K, V> next;
        Entry(K key, V value, Entry<K, V> next) { this.key = key; this.value = value; this.next = next; }
        @Override public String toString() { return key + "=" + value; }
    }

    @SuppressWarnings("unchecked")
    private final Entry<K, V>[] buckets = (Entry<K, V>[]) new Entry[7];

    private int index(Object key) { return (key.hashCode() & 0x7fff_ffff) % buckets.length; }

    Entry<K, V> entry(K key, V initial) {
        int i = index(key);
        for (Entry<K, V> e = buckets[i]; e != null; e = e.next) {
            if (e.key.equals(key)) return e;
        }
        return buckets[i] = new Entry<>(key, initial, buckets[i]);
    }

    void dump() {
        for (var bucket : buckets)
            for (var e = bucket; e != null; e = e.next)
                System.out.println(e);
    }
}

final class Point {
    final int x, y;
    Point(int x, int y) { this.x = x; this.y = y; }
    @Override public boolean equals(Object o) { return o instanceof Point p && p.x == x && p.y == y; }
    @Override public int hashCode() { return 31 * x + y; }
    @Override public String toString() { return "(" + x + ", " + y + ')'; }
}

public class Main {
    public static void main(String[] args) {
        Table<Point, Integer> visits = new Table<>();
        for (int i = 0; i < 9; i++) visits.entry(new Point(i % 2, -i % 3), 0).value++;
        visits.dump();
        Table<Character, String> index = new Table<>();
        for (String word : new String[] {"ant", "bee", "ape"}) {
            index.entry(word.charAt(0), "").value += word + ";";
        }
        index.dump();
        Table.Entry<Character, String> e = index.entry('z', null);
        System.out.println(e.value + e.key);
    }
}
