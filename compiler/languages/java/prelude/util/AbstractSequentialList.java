package java.util;

/** Only LinkedList can extend this: the JDK's own methods here depend on catching exceptions. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    AbstractSequentialList() {}

    public E get(int index) {
        return cursorBefore(index).next();
    }

    public E set(int index, E element) {
        ListIterator<E> cursor = cursorBefore(index);
        E old = cursor.next();
        cursor.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> cursor = cursorBefore(index);
        E old = cursor.next();
        cursor.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        return super.addAll(index, others);
    }

    public Iterator<E> iterator() {
        return listIterator();
    }

    public abstract ListIterator<E> listIterator(int index);

    private ListIterator<E> cursorBefore(int index) {
        ListIterator<E> cursor = listIterator(index);
        if (!cursor.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return cursor;
    }
}
