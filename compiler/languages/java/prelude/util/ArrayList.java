package java.util;

/** Its methods call one another only where the JDK's do, since a subclass could tell. */
public class ArrayList<E> extends AbstractList<E>
        implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object[] elements;
    private int size;

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    public ArrayList() {
        elements = new Object[4];
    }

    public ArrayList(Collection<? extends E> others) {
        Object[] given = others.toArray();
        size = given.length;
        elements = others.getClass() == ArrayList.class ? given : ArrayCopy.resized(given, size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean contains(Object wanted) {
        return indexOf(wanted) >= 0;
    }

    public int indexOf(Object wanted) {
        return Lists.indexOf(wanted, elements, size);
    }

    public int lastIndexOf(Object wanted) {
        int index = size - 1;
        while (index >= 0 && !Lists.matches(wanted, elements[index])) index--;
        return index;
    }

    public Object[] toArray() {
        return ArrayCopy.resized(elements, size);
    }

    public <T> T[] toArray(T[] target) {
        return ArrayCopy.<T>into(target, elements, size);
    }

    public E get(int index) {
        Lists.checkIndex(index, size);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        Lists.checkIndex(index, size);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public boolean add(E element) {
        openGap(size, 1);
        elements[size - 1] = element;
        return true;
    }

    public void add(int index, E element) {
        Lists.checkPosition(index, size);
        openGap(index, 1);
        elements[index] = element;
    }

    public E remove(int index) {
        Lists.checkIndex(index, size);
        E old = (E) elements[index];
        closeGap(index, index + 1);
        return old;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        if (other.getClass() == ArrayList.class && ((List<?>) other).size() != size) return false;
        return Lists.holdsSame(elements, size, (List<?>) other);
    }

    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < size; i++) hash = 31 * hash + Objects.hashCode(elements[i]);
        return hash;
    }

    public boolean remove(Object wanted) {
        int index = Lists.indexOf(wanted, elements, size);
        if (index >= 0) closeGap(index, index + 1);
        return index >= 0;
    }

    public void clear() {
        closeGap(0, size);
    }

    public boolean addAll(Collection<? extends E> others) {
        return insert(size, others.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Lists.checkPosition(index, size);
        return insert(index, others.toArray());
    }

    protected void removeRange(int from, int to) {
        if (from > to) {
            throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        }
        if (from < 0 || to > size) throw Unsupported.feature("removing a range outside the list");
        closeGap(from, to);
    }

    public boolean removeAll(Collection<?> others) {
        return keepByMembership(others, false);
    }

    public boolean retainAll(Collection<?> others) {
        return keepByMembership(others, true);
    }

    public ListIterator<E> listIterator(int index) {
        Lists.checkPosition(index, size);
        return new ListItr<E>(this, index);
    }

    public ListIterator<E> listIterator() {
        return new ListItr<E>(this, 0);
    }

    public Iterator<E> iterator() {
        return new Itr<E>(this, 0);
    }

    public List<E> subList(int from, int to) {
        Lists.checkRange(from, to, size);
        return new SubList<E>(this, from, to);
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) elements[i]);
            Lists.checkUnchanged(modCount, expected);
        }
    }

    public boolean removeIf(Predicate<? super E> condition) {
        Objects.requireNonNull(condition);
        int expected = modCount;
        // The condition may read the list, so nothing moves until it has seen every element.
        boolean[] isDoomed = new boolean[size];
        for (int i = 0; i < isDoomed.length; i++) isDoomed[i] = condition.test((E) elements[i]);
        Lists.checkUnchanged(modCount, expected);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!isDoomed[i]) elements[kept++] = elements[i];
        }
        return truncate(kept);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            elements[i] = operator.apply((E) elements[i]);
            Lists.checkUnchanged(modCount, expected);
        }
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        TimSort.sort(elements, size, order);
        Lists.checkUnchanged(modCount++, expected);
    }

    private void openGap(int index, int count) {
        modCount++;
        if (size + count > elements.length) {
            elements = ArrayCopy.resized(elements, size * 2 + count);
        }
        if (index < size) Machine.copyRange(elements, index, elements, index + count, size - index);
        size += count;
    }

    private void closeGap(int from, int to) {
        modCount++;
        Machine.copyRange(elements, to, elements, from, size - to);
        size -= to - from;
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        Machine.copyRange(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private boolean keepByMembership(Collection<?> others, boolean keepsMembers) {
        Objects.requireNonNull(others);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (others.contains(elements[i]) == keepsMembers) elements[kept++] = elements[i];
        }
        return truncate(kept);
    }

    private boolean truncate(int newSize) {
        if (newSize == size) return false;
        closeGap(newSize, size);
        return true;
    }

    private static class Itr<E> extends ListCursor<E> {
        Itr(ArrayList<E> list, int position) {
            super(list, position);
        }

        int end() {
            return ((ArrayList<E>) list).size;
        }

        E elementAt(int index) {
            return (E) ((ArrayList<E>) list).elements[index];
        }

        RuntimeException exhausted() {
            return new NoSuchElementException();
        }
    }

    private static final class ListItr<E> extends Itr<E> implements ListIterator<E> {
        ListItr(ArrayList<E> list, int position) {
            super(list, position);
        }
    }

    private static final class SubList<E> extends ListWindow<E> implements RandomAccess {
        SubList(AbstractList<E> list, int from, int to) {
            super(list, from, to);
        }

        public E get(int index) {
            if (!(list instanceof ArrayList)) return super.get(index);
            return (E) ((ArrayList<E>) list).elements[outerIndex(index)];
        }

        public E set(int index, E element) {
            if (!(list instanceof ArrayList)) return super.set(index, element);
            E old = get(index);
            ((ArrayList<E>) list).elements[outerIndex(index)] = element;
            return old;
        }

        public <T> T[] toArray(T[] target) {
            return ArrayCopy.<T>into(target, toArray(), size());
        }

        public List<E> subList(int from, int to) {
            Lists.checkRange(from, to, size());
            return new SubList<E>(this, from, to);
        }
    }
}
