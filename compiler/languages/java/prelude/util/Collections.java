package java.util;

public class Collections {
    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return search(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return search(list, key, order);
    }

    public static void reverse(List<?> list) {
        for (int low = 0, high = list.size() - 1; low < high; low++, high--) swap(list, low, high);
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> elements = (List<Object>) list;
        elements.set(first, elements.set(second, elements.get(first)));
    }

    public static <T> void fill(List<? super T> list, T element) {
        for (int i = 0, size = list.size(); i < size; i++) list.set(i, element);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        int size = source.size();
        if (size > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        for (int i = 0; i < size; i++) target.set(i, source.get(i));
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) {
        return (T) extreme(all, null, false);
    }

    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) {
        return (T) extreme(all, order, false);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) {
        return (T) extreme(all, null, true);
    }

    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) {
        return (T) extreme(all, order, true);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        List<T> widened = (List<T>) list;
        if (list instanceof UnmodifiableList) return widened;
        if (list instanceof RandomAccess) return new UnmodifiableRandomAccessList<T>(widened);
        return new UnmodifiableList<T>(Objects.<List<T>>requireNonNull(widened));
    }

    public static final <T> List<T> emptyList() {
        return (List<T>) EmptyList.INSTANCE;
    }

    public static <T> List<T> singletonList(T element) {
        return new SingletonList<T>(element);
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) ReverseComparator.INSTANCE;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        if (order == null || order instanceof Comparators.NaturalOrderComparator) {
            return Collections.<T>reverseOrder();
        }
        if (order instanceof ReverseComparator) return Comparators.<T>natural();
        if (order instanceof ReverseComparator2) return ((ReverseComparator2<T>) order).original;
        return new ReverseComparator2<T>(order);
    }

    public static int frequency(Collection<?> all, Object wanted) {
        int count = 0;
        for (Object element : all) {
            if (Lists.matches(wanted, element)) count++;
        }
        return count;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean hasChanged = false;
        for (T element : elements) hasChanged |= target.add(element);
        return hasChanged;
    }

    private static int search(List<?> list, Object key, Comparator<?> order) {
        int low = 0;
        int high = list.size() - 1;
        while (low <= high) {
            int middle = low + high >>> 1;
            int sign = Comparators.compare(order, list.get(middle), key);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    private static Object extreme(Collection<?> all, Comparator<?> order, boolean isGreatest) {
        Iterator<?> elements = all.iterator();
        Object best = elements.next();
        while (elements.hasNext()) {
            Object element = elements.next();
            int sign = Comparators.compare(order, element, best);
            if (isGreatest ? sign > 0 : sign < 0) best = element;
        }
        return best;
    }

    private static final class ReverseComparator
            implements Comparator<Comparable<Object>>, Serializable {
        static final Comparator<?> INSTANCE = new ReverseComparator();

        public int compare(Comparable<Object> left, Comparable<Object> right) {
            return right.compareTo(left);
        }
    }

    private static final class ReverseComparator2<T> implements Comparator<T>, Serializable {
        final Comparator<T> original;

        ReverseComparator2(Comparator<T> original) {
            this.original = original;
        }

        public int compare(T left, T right) {
            return original.compare(right, left);
        }

        public boolean equals(Object other) {
            if (!(other instanceof ReverseComparator2)) return false;
            return other == this || original.equals(((ReverseComparator2<?>) other).original);
        }

        public int hashCode() {
            return original.hashCode() ^ Integer.MIN_VALUE;
        }
    }

    private static final class EmptyList<E> extends AbstractList<E>
            implements RandomAccess, Serializable {
        static final List<?> INSTANCE = new EmptyList<Object>();

        public int size() {
            return 0;
        }

        public E get(int index) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }

        public Iterator<E> iterator() {
            return new FixedCursor<E>(this);
        }

        public ListIterator<E> listIterator() {
            return new FixedCursor<E>(this);
        }
    }

    private static final class SingletonList<E> extends AbstractList<E>
            implements RandomAccess, Serializable {
        private final E element;

        SingletonList(E element) {
            this.element = element;
        }

        public int size() {
            return 1;
        }

        public E get(int index) {
            if (index != 0) throw Lists.outside(index, 1);
            return element;
        }

        public Iterator<E> iterator() {
            return new ReadOnlyCursor<E>(new FixedCursor<E>(this));
        }

        public boolean removeIf(Predicate<? super E> condition) {
            throw refusal();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw refusal();
        }

        public void sort(Comparator<? super E> order) {}
    }

    private static final class FixedCursor<E> extends ListCursor<E> implements ListIterator<E> {
        FixedCursor(AbstractList<E> list) {
            super(list, 0);
        }

        RuntimeException exhausted() {
            return new NoSuchElementException();
        }
    }

    private static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException();
    }

    private static class UnmodifiableList<E> implements List<E>, Serializable {
        private final List<E> list;

        UnmodifiableList(List<E> list) {
            this.list = list;
        }

        public int size() {
            return list.size();
        }

        public boolean isEmpty() {
            return list.isEmpty();
        }

        public boolean contains(Object wanted) {
            return list.contains(wanted);
        }

        public boolean containsAll(Collection<?> others) {
            return list.containsAll(others);
        }

        public E get(int index) {
            return list.get(index);
        }

        public int indexOf(Object wanted) {
            return list.indexOf(wanted);
        }

        public int lastIndexOf(Object wanted) {
            return list.lastIndexOf(wanted);
        }

        public Object[] toArray() {
            return list.toArray();
        }

        public <T> T[] toArray(T[] target) {
            return list.<T>toArray(target);
        }

        public Iterator<E> iterator() {
            return new ReadOnlyIterator<E>(list.iterator());
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return new ReadOnlyCursor<E>(list.listIterator(index));
        }

        public List<E> subList(int from, int to) {
            return Collections.<E>unmodifiableList(list.subList(from, to));
        }

        public void forEach(Consumer<? super E> action) {
            list.forEach(action);
        }

        public boolean equals(Object other) {
            return other == this || list.equals(other);
        }

        public int hashCode() {
            return list.hashCode();
        }

        public String toString() {
            return list.toString();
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
    }

    private static final class UnmodifiableRandomAccessList<E> extends UnmodifiableList<E>
            implements RandomAccess {
        UnmodifiableRandomAccessList(List<E> list) {
            super(list);
        }
    }

    private static class ReadOnlyIterator<E> implements Iterator<E> {
        private final Iterator<E> elements;

        ReadOnlyIterator(Iterator<E> elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return elements.hasNext();
        }

        public E next() {
            return elements.next();
        }

        public void remove() {
            throw refusal();
        }
    }

    private static final class ReadOnlyCursor<E> extends ReadOnlyIterator<E>
            implements ListIterator<E> {
        private final ListIterator<E> cursor;

        ReadOnlyCursor(ListIterator<E> cursor) {
            super(cursor);
            this.cursor = cursor;
        }

        public boolean hasPrevious() {
            return cursor.hasPrevious();
        }

        public E previous() {
            return cursor.previous();
        }

        public int nextIndex() {
            return cursor.nextIndex();
        }

        public int previousIndex() {
            return cursor.previousIndex();
        }

        public void set(E element) {
            throw refusal();
        }

        public void add(E element) {
            throw refusal();
        }
    }
}
