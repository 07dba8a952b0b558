package java.util;

public interface List<E> extends Collection<E> {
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

    boolean addAll(int index, Collection<? extends E> others);

    boolean removeAll(Collection<?> others);

    boolean retainAll(Collection<?> others);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        ListIterator<E> cursor = listIterator();
        while (cursor.hasNext()) cursor.set(operator.apply(cursor.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        TimSort.sort(sorted, sorted.length, order);
        ListIterator<E> cursor = listIterator();
        for (Object element : sorted) {
            cursor.next();
            cursor.set((E) element);
        }
    }

    void clear();

    boolean equals(Object other);

    int hashCode();

    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    E remove(int index);

    int indexOf(Object wanted);

    int lastIndexOf(Object wanted);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    static <E> List<E> of() {
        return ImmutableCollections.<E>listOf();
    }

    static <E> List<E> of(E e1) {
        return ImmutableCollections.<E>listOf((Object) e1);
    }

    static <E> List<E> of(E e1, E e2) {
        return ImmutableCollections.<E>listOf(e1, e2);
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return ImmutableCollections.<E>listOf(e1, e2, e3);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5, e6);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableCollections.<E>listOf(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    @SafeVarargs
    static <E> List<E> of(E... elements) {
        return ImmutableCollections.<E>listOf(ArrayCopy.resized(elements, elements.length));
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        boolean isImmutable =
                elements instanceof ImmutableCollections.List12
                        || elements instanceof ImmutableCollections.ListN;
        return (List<E>) (isImmutable ? elements : List.<Object>of(elements.toArray()));
    }
}
