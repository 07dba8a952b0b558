package java.util;

public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object wanted);

    Iterator<E> iterator();

    Object[] toArray();

    <T> T[] toArray(T[] target);

    boolean add(E element);

    boolean remove(Object wanted);

    boolean containsAll(Collection<?> others);

    boolean addAll(Collection<? extends E> others);

    boolean removeAll(Collection<?> others);

    default boolean removeIf(Predicate<? super E> condition) {
        Objects.requireNonNull(condition);
        boolean hasChanged = false;
        for (Iterator<E> elements = iterator(); elements.hasNext(); ) {
            if (!condition.test(elements.next())) continue;
            elements.remove();
            hasChanged = true;
        }
        return hasChanged;
    }

    boolean retainAll(Collection<?> others);

    void clear();

    boolean equals(Object other);

    int hashCode();
}
