package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object wanted) {
        for (E element : this) {
            if (Lists.matches(wanted, element)) return true;
        }
        return false;
    }

    public Object[] toArray() {
        Object[] target = new Object[size()];
        return Lists.<Object>drain(iterator(), target.length, target);
    }

    public <T> T[] toArray(T[] target) {
        int size = size();
        return Lists.<T>drain(iterator(), size, target);
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object wanted) {
        for (Iterator<E> elements = iterator(); elements.hasNext(); ) {
            if (Lists.matches(wanted, elements.next())) {
                elements.remove();
                return true;
            }
        }
        return false;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object other : others) {
            if (!contains(other)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean hasChanged = false;
        for (E other : others) hasChanged |= add(other);
        return hasChanged;
    }

    public boolean removeAll(Collection<?> others) {
        return removeByMembership(others, true);
    }

    public boolean retainAll(Collection<?> others) {
        return removeByMembership(others, false);
    }

    public void clear() {
        for (Iterator<E> elements = iterator(); elements.hasNext(); elements.remove()) {
            elements.next();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (Object element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }

    private boolean removeByMembership(Collection<?> others, boolean removesMembers) {
        Objects.requireNonNull(others);
        boolean hasChanged = false;
        for (Iterator<E> elements = iterator(); elements.hasNext(); ) {
            if (others.contains(elements.next()) != removesMembers) continue;
            elements.remove();
            hasChanged = true;
        }
        return hasChanged;
    }
}
