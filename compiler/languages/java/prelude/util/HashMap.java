package java.util;

/**
 * Chained buckets that spread, grow and split exactly when the JDK's do, so that entries come out
 * in the same order. The JDK turns a crowded bucket of a large table into a tree, which reorders
 * it. Ours stays a chain, and from then on the map refuses to be walked.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int DEFAULT_BUCKETS = 16;
    private static final int MOST_BUCKETS = 1 << 30;
    private static final int LONGEST_CHAIN = 8;
    private static final int FEWEST_BUCKETS_WITH_TREES = 64;

    private final float loadFactor;
    /** Null until the first entry arrives. */
    private Node<K, V>[] buckets;
    /** The most entries before growing; while there are no buckets, how many to make, or 0. */
    private int threshold;
    private int size;
    private int changes;
    private boolean wouldHaveTree;
    private Set<K> keys;
    private Collection<V> values;
    private Set<Map.Entry<K, V>> entries;

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        threshold = bucketsFor(capacity);
    }

    public HashMap(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        loadFactor = 0.75f;
        threshold = bucketsFor(capacity);
    }

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(Map<? extends K, ? extends V> others) {
        this();
        storeAll((Map<K, V>) others);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public V get(Object key) {
        return valueOf(find(key));
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V put(K key, V value) {
        return store(key, value, true);
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        storeAll((Map<K, V>) others);
    }

    public V remove(Object key) {
        return valueOf(unlink(find(key, hashOf(key))));
    }

    public void clear() {
        changes++;
        size = 0;
        wouldHaveTree = false;
        for (int i = 0; buckets != null && i < buckets.length; i++) buckets[i] = null;
    }

    public boolean containsValue(Object value) {
        for (int i = 0; buckets != null && i < buckets.length; i++) {
            for (Node<K, V> node = buckets[i]; node != null; node = node.next) {
                if (Objects.equals(value, node.value)) return true;
            }
        }
        return false;
    }

    public Set<K> keySet() {
        if (keys == null) keys = new KeySet<K, V>(this);
        return keys;
    }

    public Collection<V> values() {
        if (values == null) values = new Values<K, V>(this);
        return values;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entries == null) entries = new EntrySet<K, V>(this);
        return entries;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(key);
        return node == null ? fallback : node.value;
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false);
    }

    public boolean remove(Object key, Object value) {
        return discard(key, value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = find(key);
        if (node == null || !Objects.equals(node.value, expected)) return false;
        node.value = value;
        return true;
    }

    public V replace(K key, V value) {
        Node<K, V> node = find(key);
        return node == null ? null : node.setValue(value);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        checkOrderIsKnown();
        if (size == 0) return;
        int expected = changes;
        for (Node<K, V> first : buckets) {
            for (Node<K, V> node = first; node != null; node = node.next) {
                action.accept(node.key, node.value);
            }
        }
        Lists.checkUnchanged(changes, expected);
    }

    private static int hashOf(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    private static int bucketsFor(int capacity) {
        int count = 1;
        while (count < capacity && count < MOST_BUCKETS) count *= 2;
        return count;
    }

    private V valueOf(Node<K, V> node) {
        return node == null ? null : node.value;
    }

    private Node<K, V> find(Object key) {
        return buckets == null ? null : find(key, hashOf(key));
    }

    private Node<K, V> find(Object key, int hash) {
        Node<K, V> node = buckets == null ? null : buckets[hash & buckets.length - 1];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) {
            node = node.next;
        }
        return node;
    }

    private V store(K key, V value, boolean overwrites) {
        int hash = hashOf(key);
        Node<K, V> found = find(key, hash);
        if (found != null) {
            return overwrites || found.value == null ? found.setValue(value) : found.value;
        }
        if (buckets == null) grow();
        if (append(new Node<K, V>(hash, key, value)) > LONGEST_CHAIN) {
            if (buckets.length < FEWEST_BUCKETS_WITH_TREES) grow();
            else wouldHaveTree = true;
        }
        changes++;
        if (++size > threshold) grow();
        return null;
    }

    private void storeAll(Map<K, V> others) {
        int count = others.size();
        if (count == 0) return;
        if (buckets == null) {
            int wanted = (int) (count / loadFactor + 1);
            if (wanted > threshold) threshold = bucketsFor(wanted);
        } else {
            while (count > threshold) grow();
        }
        for (Map.Entry<K, V> entry : others.entrySet()) {
            store(entry.getKey(), entry.getValue(), true);
        }
    }

    /** Returns the new length of the node's chain. */
    private int append(Node<K, V> node) {
        int index = node.hash & buckets.length - 1;
        node.next = null;
        Node<K, V> last = buckets[index];
        if (last == null) {
            buckets[index] = node;
            return 1;
        }
        int length = 2;
        for (; last.next != null; last = last.next) length++;
        last.next = node;
        return length;
    }

    private void grow() {
        Node<K, V>[] old = buckets;
        int count = old != null ? old.length * 2 : threshold > 0 ? threshold : DEFAULT_BUCKETS;
        boolean doubles = old != null && old.length >= DEFAULT_BUCKETS && threshold > 0;
        threshold = doubles ? threshold * 2 : (int) (count * loadFactor);
        buckets = (Node<K, V>[]) new Node<?, ?>[count];
        for (int i = 0; old != null && i < old.length; i++) {
            while (old[i] != null) {
                Node<K, V> node = old[i];
                old[i] = node.next;
                append(node);
            }
        }
    }

    private boolean discard(Object key, Object value) {
        Node<K, V> node = find(key, hashOf(key));
        return node != null && Objects.equals(value, node.value) && unlink(node) != null;
    }

    private Node<K, V> unlink(Node<K, V> node) {
        if (node == null) return null;
        int index = node.hash & buckets.length - 1;
        Node<K, V> before = buckets[index];
        if (before == node) {
            buckets[index] = node.next;
        } else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        changes++;
        size--;
        return node;
    }

    private void checkOrderIsKnown() {
        if (!wouldHaveTree) return;
        throw Unsupported.feature("walking a hash table in which more than 8 keys have collided");
    }

    private static final class Node<K, V> implements Map.Entry<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            this.hash = hash;
            this.key = key;
            this.value = value;
        }

        public K getKey() {
            return key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }

        public boolean equals(Object other) {
            if (!(other instanceof Map.Entry)) return false;
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
            return Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
        }

        public int hashCode() {
            return Objects.hashCode(key) ^ Objects.hashCode(value);
        }

        public String toString() {
            return key + "=" + value;
        }
    }

    private static final class KeySet<K, V> extends AbstractSet<K> {
        private final HashMap<K, V> map;

        KeySet(HashMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size;
        }

        public void clear() {
            map.clear();
        }

        public Iterator<K> iterator() {
            return new KeyIterator<K, V>(map);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            return map.unlink(map.find(key, hashOf(key))) != null;
        }
    }

    private static final class Values<K, V> extends AbstractCollection<V> {
        private final HashMap<K, V> map;

        Values(HashMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size;
        }

        public void clear() {
            map.clear();
        }

        public Iterator<V> iterator() {
            return new ValueIterator<K, V>(map);
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }
    }

    private static final class EntrySet<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final HashMap<K, V> map;

        EntrySet(HashMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size;
        }

        public void clear() {
            map.clear();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new EntryIterator<K, V>(map);
        }

        public boolean contains(Object entry) {
            if (!(entry instanceof Map.Entry)) return false;
            Node<K, V> node = map.find(((Map.Entry<?, ?>) entry).getKey());
            return node != null && node.equals(entry);
        }

        public boolean remove(Object other) {
            if (!(other instanceof Map.Entry)) return false;
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
            return map.discard(entry.getKey(), entry.getValue());
        }
    }

    private abstract static class HashIterator<K, V> {
        private final HashMap<K, V> map;
        private int expectedChanges;
        private int nextBucket;
        private Node<K, V> upcoming;
        private Node<K, V> lastReturned;

        HashIterator(HashMap<K, V> map) {
            map.checkOrderIsKnown();
            this.map = map;
            expectedChanges = map.changes;
            if (map.size > 0) skipEmptyBuckets();
        }

        public boolean hasNext() {
            return upcoming != null;
        }

        public void remove() {
            if (lastReturned == null) throw new IllegalStateException();
            Lists.checkUnchanged(map.changes, expectedChanges);
            map.unlink(map.find(lastReturned.key, lastReturned.hash));
            lastReturned = null;
            expectedChanges = map.changes;
        }

        final Node<K, V> nextNode() {
            Lists.checkUnchanged(map.changes, expectedChanges);
            if (upcoming == null) throw new NoSuchElementException();
            lastReturned = upcoming;
            upcoming = upcoming.next;
            skipEmptyBuckets();
            return lastReturned;
        }

        private void skipEmptyBuckets() {
            while (upcoming == null && nextBucket < map.buckets.length) {
                upcoming = map.buckets[nextBucket++];
            }
        }
    }

    private static final class KeyIterator<K, V> extends HashIterator<K, V> implements Iterator<K> {
        KeyIterator(HashMap<K, V> map) {
            super(map);
        }

        public K next() {
            return nextNode().key;
        }
    }

    private static final class ValueIterator<K, V> extends HashIterator<K, V>
            implements Iterator<V> {
        ValueIterator(HashMap<K, V> map) {
            super(map);
        }

        public V next() {
            return nextNode().value;
        }
    }

    private static final class EntryIterator<K, V> extends HashIterator<K, V>
            implements Iterator<Map.Entry<K, V>> {
        EntryIterator(HashMap<K, V> map) {
            super(map);
        }

        public Map.Entry<K, V> next() {
            return nextNode();
        }
    }
}
