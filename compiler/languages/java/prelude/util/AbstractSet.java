package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set)) return false;
        Set<?> others = (Set<?>) other;
        return others.size() == size() && containsAll(others);
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) sum += Objects.hashCode(element);
        return sum;
    }

    public boolean removeAll(Collection<?> others) {
        Objects.requireNonNull(others);
        if (size() <= others.size()) return super.removeAll(others);
        boolean hasChanged = false;
        for (Object other : others) hasChanged |= remove(other);
        return hasChanged;
    }
}
