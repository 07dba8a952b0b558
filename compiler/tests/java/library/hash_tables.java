import java.util.*;
import java.util.function.BiConsumer;

public class Main {
    static final int ROUNDS = 8;

    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    static long seed = 1;

    static long random() {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return seed ^ seed >>> 29;
    }

    static class Key {
        final int id;

        Key(int id) { this.id = id; }

        public int hashCode() {
            System.out.print("hash" + id + " ");
            return id / 2;
        }

        public boolean equals(Object other) {
            System.out.print(id + "=" + other + " ");
            return other instanceof Key key && key.id == id;
        }

        public String toString() { return "k" + id; }
    }

    static class Print implements BiConsumer<Object, Object> {
        public void accept(Object key, Object value) { System.out.print(key + ">" + value + " "); }
    }

    static int below(int limit) { return (int) Math.floorMod(random(), (long) limit); }

    public static void main(String[] args) {
        for (int round = 0; round < ROUNDS; round++) {
            Map<Object, Integer> map = round % 3 == 0 ? new HashMap<>()
                    : round % 3 == 1 ? new HashMap<>(below(20))
                    : new HashMap<>(below(20), (1 + below(8)) / 4f);
            for (int step = below(70); step > 0; step--) {
                int n = below(200) - 50;
                Object key = n % 3 == 0 ? "s" + n : n % 3 == 1 ? (Object) (n * 0.5) : (Object) n;
                if (step % 5 == 0) map.remove(key);
                else map.put(key, step);
            }
            Map<Object, Integer> copy = new HashMap<>(map);
            Map<Object, Integer> merged = new HashMap<>(1);
            merged.put(null, 0);
            merged.putAll(map);
            show(map, copy.values(), merged.keySet(), new HashSet<>(map.keySet()), map.hashCode());
        }
        Set<Integer> crowded = new HashSet<>();
        for (int i = 0; i < 11; i++) show(crowded.add(i * 16), crowded);

        Map<Key, String> noisy = new HashMap<>();
        Key zero = new Key(0);
        show(noisy.get(zero), noisy.remove(zero), noisy.put(zero, "a"), noisy.put(new Key(1), "b"));
        show(noisy.get(zero), noisy.containsKey(new Key(1)), noisy.remove(new Key(1)), noisy);

        Map<String, Integer> map = new HashMap<>();
        show(map.isEmpty(), map.put("a", 1), map.put("a", 2), map.put("n", null), map.put(null, 3));
        show(map.getOrDefault("n", 9), map.getOrDefault("z", 9), map.putIfAbsent("n", 4));
        show(map.putIfAbsent("a", 5), map.replace("z", 1), map.replace("a", 6), map.size());
        show(map.replace("a", 1, 2), map.replace("a", 6, 7), map.remove("a", 1), map.remove("n", 4));
        show(map.containsValue(7), map.containsValue(null), map.equals(new HashMap<>(map)));
        map.forEach(new Print());
        for (Map.Entry<String, Integer> entry : map.entrySet()) {
            show(entry, entry.getKey(), entry.setValue(entry.getValue() + 1), entry.hashCode(),
                    entry.equals(entry), map.entrySet().contains(entry), entry.getClass().getName());
        }
        show(map.keySet().contains("a"), map.values().contains(8), map.keySet() == map.keySet());
        show(map.entrySet().remove(map.entrySet().iterator().next()), map.values().remove(8), map);
        map.put("b", 1);
        show(map.keySet().remove("b"), map.keySet().remove("b"), map.entrySet().size());
        map.values().clear();

        Set<String> set = new HashSet<>(List.of("pear", "fig", "apple", "fig", "kiwi", "lime"));
        show(set, set.size(), set.hashCode(), set.contains("fig"), set.equals(new HashSet<>(set)));
        show(Arrays.toString(set.toArray()), Arrays.toString(set.toArray(new String[6])));
        show(set.remove("fig"), set.removeAll(List.of("kiwi")), set.retainAll(List.of("pear", "lime")));
        show(set.removeAll(List.of("pear", "x", "y")), set.add(null), set.add(null), set);
        set.clear();
        show(set.isEmpty(), new HashSet<>(4), new HashSet<>(4, 2f).equals(set));
    }
}
