import java.util.*;

public class SearchTree<Key extends Comparable<Key>, Value> {
    private Node<Key, Value> root;

    private static final class Node<K, V> {
        K key;
        V val;
        Node<K, V> left, right;
        int height = 1;

        Node(K key, V val) { this.key = key; this.val = val; }
    }

    public Value get(Key key) {
        Node<Key, Value> x = root;
        while (x != null) {
            int cmp = key.compareTo(x.key);
            if      (cmp < 0) x = x.left;
            else if (cmp > 0) x = x.right;
            else              return x.val;
        }
        return null;
    }

    public void put(Key key, Value val) { root = put(root, key, val); }

    private Node<Key, Value> put(Node<Key, Value> x, Key key, Value val) {
        if (x == null) return new Node<>(key, val);
        int cmp = x.key.compareTo(key);
        if (cmp > 0) x.left = put(x.left, key, val);
        else if (cmp < 0) x.right = put(x.right, key, val);
        else x.val = val;
        if (height(x.right) - height(x.left) > 1) x = rotateLeft(x);
        x.height = 1 + Math.max(height(x.left), height(x.right));
        return x;
    }

    private static int height(Node<?, ?> x) { return x == null ? 0 : x.height; }

    private static <K, V> Node<K, V> rotateLeft(Node<K, V> x) {
        var y = x.right;
        x.right = y.left;
        y.left = x;
        x.height = 1 + Math.max(height(x.left), height(x.right));
        return y;
    }

    public Key min() {
        Node<Key, Value> x;
        for (x = root; x.left != null; x = x.left);
        return x.key;
    }

    public Iterable<Key> keys() {
        List<Key> keys = new ArrayList<>();
        collect(root, keys);
        return keys;
    }

    private void collect(Node<Key, Value> x, Collection<? super Key> into) {
        if (x == null) return;
        collect(x.left, into);
        into.add(x.key);
        collect(x.right, into);
    }

    public static void main(String[] args) {
        SearchTree<String, Integer> counts = new SearchTree<>();
        for (String word : new String[] {"it", "was", "the", "best", "it", "was", "worst"}) {
            Integer seen = counts.get(word);
            counts.put(word, seen == null ? 1 : seen + 1);
        }
        for (String key : counts.keys()) System.out.println(key + " " + counts.get(key));
        System.out.println(counts.min().toUpperCase() + height(counts.root));
        int missing = counts.get("times");
    }
}
