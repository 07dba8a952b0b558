package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int indexOf(Object wanted) {
        for (ListIterator<E> elements = listIterator(); elements.hasNext(); ) {
            if (Lists.matches(wanted, elements.next())) return elements.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object wanted) {
        for (ListIterator<E> elements = listIterator(size()); elements.hasPrevious(); ) {
            if (Lists.matches(wanted, elements.previous())) return elements.nextIndex();
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Lists.checkPosition(index, size());
        int position = index;
        for (E other : others) add(position++, other);
        return position != index;
    }

    public Iterator<E> iterator() {
        return new Itr<E>(this);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Lists.checkPosition(index, size());
        return new ListItr<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        Lists.checkRange(from, to, size());
        if (this instanceof RandomAccess) return new RandomAccessSubList<E>(this, from, to);
        return new SubList<E>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<E> elements = listIterator();
        Iterator<?> others = ((List<?>) other).listIterator();
        while (elements.hasNext() && others.hasNext()) {
            if (!Lists.matches(elements.next(), others.next())) return false;
        }
        return !elements.hasNext() && !others.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    protected void removeRange(int from, int to) {
        Iterator<E> elements = listIterator(from);
        for (int i = from; i < to; i++) {
            elements.next();
            elements.remove();
        }
    }

    private static final class Itr<E> extends ListCursor<E> {
        Itr(AbstractList<E> list) {
            super(list, 0);
        }
    }

    private static final class ListItr<E> extends ListCursor<E> implements ListIterator<E> {
        ListItr(AbstractList<E> list, int position) {
            super(list, position);
        }
    }

    private static final class SubList<E> extends ListWindow<E> {
        SubList(AbstractList<E> list, int from, int to) {
            super(list, from, to);
        }
    }

    private static final class RandomAccessSubList<E> extends ListWindow<E>
            implements RandomAccess {
        RandomAccessSubList(AbstractList<E> list, int from, int to) {
            super(list, from, to);
        }
    }
}
