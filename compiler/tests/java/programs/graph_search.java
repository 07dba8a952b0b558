import java.util.*;
import static java.lang.Math.max;
import static java.lang.System.out;

class Graph<V> {
    private final Map<V, List<V>> edges = new HashMap<>();

    Graph<V> connect(V from, V to) {
        if (!edges.containsKey(from)) edges.put(from, new ArrayList<>());
        edges.get(from).add(to);
        return this;
    }

    Map<V, Integer> distancesFrom(V start) {
        Map<V, Integer> distance = new HashMap<>();
        List<V> queue = new ArrayList<>();
        distance.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            V v = queue.remove(0);
            for (V w : edges.getOrDefault(v, Collections.emptyList())) {
                if (distance.containsKey(w)) continue;
                distance.put(w, distance.get(v) + 1);
                queue.add(w);
            }
        }
        return distance;
    }
}

public class Main {
    static final Map<Integer, Long> MEMO = new HashMap<>();

    static long fibonacci(int n) {
        if (n < 2) return n;
        Long known = MEMO.get(n);
        if (known == null) MEMO.put(n, known = fibonacci(n - 1) + fibonacci(n - 2));
        return known;
    }

    public static void main(String[] args) {
        var graph = new Graph<String>().connect("home", "park").connect("park", "zoo").connect("zoo", "home");
        int farthest = 0;
        for (Map.Entry<String, Integer> entry : graph.distancesFrom("home").entrySet()) {
            out.println(entry.getKey() + ": " + entry.getValue());
            farthest = max(farthest, entry.getValue());
        }
        out.println(farthest + " " + fibonacci(80) + " " + MEMO.get(10L));
    }
}
