package java.util;

/** A live view of part of a list, which fails once the list changes size by any other route. */
class ListWindow<E> extends AbstractList<E> {
    final AbstractList<E> list;
    private final AbstractList<E> root;
    private final int offset;
    private int size;

    ListWindow(AbstractList<E> list, int from, int to) {
        this.list = list;
        root = list instanceof ListWindow ? ((ListWindow<E>) list).root : list;
        offset = from;
        size = to - from;
        modCount = list.modCount;
    }

    public int size() {
        Lists.checkUnchanged(root.modCount, modCount);
        return size;
    }

    public E get(int index) {
        return list.get(outerIndex(index));
    }

    public E set(int index, E element) {
        return list.set(outerIndex(index), element);
    }

    public void add(int index, E element) {
        Lists.checkPosition(index, size());
        list.add(offset + index, element);
        grow(1);
    }

    public E remove(int index) {
        E removed = list.remove(outerIndex(index));
        grow(-1);
        return removed;
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size, others);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Lists.checkPosition(index, size());
        int count = others.size();
        if (count == 0) return false;
        list.addAll(offset + index, others);
        grow(count);
        return true;
    }

    protected void removeRange(int from, int to) {
        list.removeRange(offset + from, offset + to);
        grow(from - to);
    }

    public Iterator<E> iterator() {
        return listIterator();
    }

    public ListIterator<E> listIterator(int index) {
        Lists.checkPosition(index, size());
        return new Cursor<E>(this, index);
    }

    final int outerIndex(int index) {
        Lists.checkIndex(index, size);
        Lists.checkUnchanged(root.modCount, modCount);
        return offset + index;
    }

    private void grow(int count) {
        size += count;
        modCount = root.modCount;
    }

    private static final class Cursor<E> extends ListCursor<E> implements ListIterator<E> {
        Cursor(ListWindow<E> window, int position) {
            super(window, position);
        }

        int end() {
            return ((ListWindow<E>) list).size;
        }

        int changes() {
            return ((ListWindow<E>) list).root.modCount;
        }

        RuntimeException exhausted() {
            return new NoSuchElementException();
        }
    }
}
