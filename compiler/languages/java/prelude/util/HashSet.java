package java.util;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** Each element maps to the set itself, which serves as a value that is never null. */
    private final HashMap<E, Object> map;

    public HashSet() {
        map = new HashMap<E, Object>();
    }

    public HashSet(Collection<? extends E> others) {
        int capacity = (int) (others.size() / 0.75f) + 1;
        map = new HashMap<E, Object>(capacity > 16 ? capacity : 16);
        addAll(others);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<E, Object>(capacity, loadFactor);
    }

    public HashSet(int capacity) {
        map = new HashMap<E, Object>(capacity);
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object wanted) {
        return map.containsKey(wanted);
    }

    public boolean add(E element) {
        return map.put(element, this) == null;
    }

    public boolean remove(Object wanted) {
        return map.remove(wanted) != null;
    }

    public void clear() {
        map.clear();
    }

    public Object[] toArray() {
        return map.keySet().toArray();
    }

    public <T> T[] toArray(T[] target) {
        return map.keySet().<T>toArray(target);
    }
}
