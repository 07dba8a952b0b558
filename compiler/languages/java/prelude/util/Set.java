package java.util;

public interface Set<E> extends Collection<E> {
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

    boolean retainAll(Collection<?> others);

    boolean removeAll(Collection<?> others);

    void clear();

    boolean equals(Object other);

    int hashCode();
}
