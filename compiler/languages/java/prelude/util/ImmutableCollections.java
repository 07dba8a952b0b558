package java.util;

/** What `List.of` returns. Its two classes word their faults differently, as the JDK's do. */
final class ImmutableCollections {
    private static List<?> empty;

    /** The caller gives up the array, which is exactly an `Object[]`. */
    static <E> List<E> listOf(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        if (elements.length > 2) return new ListN<E>(elements);
        if (elements.length > 0) return new List12<E>(elements);
        if (empty == null) empty = new ListN<E>(elements);
        return (List<E>) empty;
    }

    static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException();
    }

    abstract static class AbstractImmutableList<E> extends AbstractCollection<E>
            implements List<E>, RandomAccess {
        final Object[] elements;

        AbstractImmutableList(Object[] elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.length;
        }

        public boolean contains(Object wanted) {
            return indexOf(wanted) >= 0;
        }

        public int indexOf(Object wanted) {
            return search(wanted, 0, 1);
        }

        public int lastIndexOf(Object wanted) {
            return search(wanted, elements.length - 1, -1);
        }

        public Iterator<E> iterator() {
            return new ListItr<E>(elements, 0);
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            if (index < 0 || index > elements.length) throw outside(index);
            return new ListItr<E>(elements, index);
        }

        public List<E> subList(int from, int to) {
            Lists.checkRange(from, to, elements.length);
            Object[] part = new Object[to - from];
            Machine.copyRange(elements, from, part, 0, part.length);
            return new SubList<E>(part);
        }

        public boolean equals(Object other) {
            if (other == this) return true;
            return other instanceof List && Lists.holdsSame(elements, size(), (List<?>) other);
        }

        public int hashCode() {
            return Objects.hash(elements);
        }

        public boolean add(E element) {
            throw refusal();
        }

        public void add(int index, E element) {
            throw refusal();
        }

        public boolean addAll(Collection<? extends E> others) {
            throw refusal();
        }

        public boolean addAll(int index, Collection<? extends E> others) {
            throw refusal();
        }

        public E set(int index, E element) {
            throw refusal();
        }

        public E remove(int index) {
            throw refusal();
        }

        public boolean remove(Object wanted) {
            throw refusal();
        }

        public boolean removeAll(Collection<?> others) {
            throw refusal();
        }

        public boolean removeIf(Predicate<? super E> condition) {
            throw refusal();
        }

        public boolean retainAll(Collection<?> others) {
            throw refusal();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw refusal();
        }

        public void sort(Comparator<? super E> order) {
            throw refusal();
        }

        public void clear() {
            throw refusal();
        }

        final IndexOutOfBoundsException outside(int index) {
            return new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
        }

        private int search(Object wanted, int first, int step) {
            Objects.requireNonNull(wanted);
            for (int i = first; i >= 0 && i < elements.length; i += step) {
                if (wanted == elements[i] && !(this instanceof List12)) return i;
                if (wanted.equals(elements[i])) return i;
            }
            return -1;
        }
    }

    static final class List12<E> extends AbstractImmutableList<E> implements Serializable {
        List12(Object[] elements) {
            super(elements);
        }

        public E get(int index) {
            if (index < 0 || index >= elements.length) throw outside(index);
            return (E) elements[index];
        }
    }

    static final class ListN<E> extends AbstractImmutableList<E> implements Serializable {
        ListN(Object[] elements) {
            super(elements);
        }

        public E get(int index) {
            return (E) elements[index];
        }

        public <T> T[] toArray(T[] target) {
            return ArrayCopy.<T>into(target, elements, elements.length);
        }
    }

    static final class SubList<E> extends AbstractImmutableList<E> {
        SubList(Object[] elements) {
            super(elements);
        }

        public E get(int index) {
            return (E) elements[Objects.checkIndex(index, elements.length)];
        }
    }

    static final class ListItr<E> implements ListIterator<E> {
        private final Object[] elements;
        private int position;

        ListItr(Object[] elements, int position) {
            this.elements = elements;
            this.position = position;
        }

        public boolean hasNext() {
            return position < elements.length;
        }

        public E next() {
            if (!hasNext()) throw new NoSuchElementException();
            return (E) elements[position++];
        }

        public boolean hasPrevious() {
            return position > 0;
        }

        public E previous() {
            if (!hasPrevious()) throw new NoSuchElementException();
            return (E) elements[--position];
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public void remove() {
            throw refusal();
        }

        public void set(E element) {
            throw refusal();
        }

        public void add(E element) {
            throw refusal();
        }
    }
}
