package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    private Set<K> keyView;
    private Collection<V> valueView;

    protected AbstractMap() {}

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Lists.matches(value, entry.getValue())) return true;
        }
        return false;
    }

    public boolean containsKey(Object key) {
        return advanceTo(key, entrySet().iterator()) != null;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = advanceTo(key, entrySet().iterator());
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        Map.Entry<K, V> entry = advanceTo(key, entries);
        if (entry == null) return null;
        V old = entry.getValue();
        entries.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<K, V> entry : ((Map<K, V>) others).entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        if (keyView == null) keyView = new Keys<K>(this);
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) valueView = new Values<V>(this);
        return valueView;
    }

    public abstract Set<Map.Entry<K, V>> entrySet();

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map)) return false;
        Map<?, ?> others = (Map<?, ?>) other;
        if (others.size() != size()) return false;
        for (Map.Entry<K, V> entry : entrySet()) {
            K key = entry.getKey();
            V value = entry.getValue();
            if (!Lists.matches(value, others.get(key))) return false;
            if (value == null && !others.containsKey(key)) return false;
        }
        return true;
    }

    public int hashCode() {
        int sum = 0;
        for (Map.Entry<K, V> entry : entrySet()) sum += entry.hashCode();
        return sum;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<K, V> entry : entrySet()) {
            Object key = entry.getKey();
            Object value = entry.getValue();
            text.append(separator).append(key == this ? "(this Map)" : key);
            text.append('=').append(value == this ? "(this Map)" : value);
            separator = ", ";
        }
        return text.append('}').toString();
    }

    private Map.Entry<K, V> advanceTo(Object key, Iterator<Map.Entry<K, V>> entries) {
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            if (Lists.matches(key, entry.getKey())) return entry;
        }
        return null;
    }

    private static final class Keys<K> extends AbstractSet<K> {
        private final Map<K, ?> map;

        Keys(Map<K, ?> map) {
            this.map = map;
        }

        public Iterator<K> iterator() {
            return new Halves<K>(map, true);
        }

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }
    }

    private static final class Values<V> extends AbstractCollection<V> {
        private final Map<?, V> map;

        Values(Map<?, V> map) {
            this.map = map;
        }

        public Iterator<V> iterator() {
            return new Halves<V>(map, false);
        }

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }
    }

    /** Yields the key of each entry, or its value. */
    private static final class Halves<T> implements Iterator<T> {
        private final Iterator<Map.Entry<T, T>> entries;
        private final boolean yieldsKeys;

        Halves(Map<?, ?> map, boolean yieldsKeys) {
            entries = ((Map<T, T>) map).entrySet().iterator();
            this.yieldsKeys = yieldsKeys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        public T next() {
            return yieldsKeys ? entries.next().getKey() : entries.next().getValue();
        }

        public void remove() {
            entries.remove();
        }
    }
}
