package java.util;

/** Walks a list by index. A subclass that implements ListIterator inherits all that it needs. */
class ListCursor<E> implements Iterator<E> {
    final AbstractList<E> list;
    private int position;
    private int lastReturned = -1;
    private int expectedChanges;
    /** Saves asking for the size twice a step, which a program's own list could notice. */
    private int knownEnd;

    ListCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        expectedChanges = changes();
    }

    int end() {
        return list.size();
    }

    E elementAt(int index) {
        return list.get(index);
    }

    /** The JDK's own cursor reports whatever `get` throws, and we have no way to catch that. */
    RuntimeException exhausted() {
        return Unsupported.feature("moving an AbstractList's iterator past the end");
    }

    public boolean hasNext() {
        knownEnd = end();
        return position != knownEnd;
    }

    public E next() {
        Lists.checkUnchanged(changes(), expectedChanges);
        if (position >= knownEnd && position >= end()) throw exhausted();
        lastReturned = position;
        return elementAt(position++);
    }

    public boolean hasPrevious() {
        return position != 0;
    }

    public E previous() {
        Lists.checkUnchanged(changes(), expectedChanges);
        if (position == 0) throw exhausted();
        lastReturned = --position;
        return elementAt(position);
    }

    public int nextIndex() {
        return position;
    }

    public int previousIndex() {
        return position - 1;
    }

    public void remove() {
        checkReturned();
        list.remove(lastReturned);
        position = lastReturned;
        resume();
    }

    public void set(E element) {
        checkReturned();
        list.set(lastReturned, element);
        expectedChanges = changes();
    }

    public void add(E element) {
        Lists.checkUnchanged(changes(), expectedChanges);
        list.add(position++, element);
        resume();
    }

    int changes() {
        return list.modCount;
    }

    private void checkReturned() {
        if (lastReturned < 0) throw new IllegalStateException();
        Lists.checkUnchanged(changes(), expectedChanges);
    }

    private void resume() {
        lastReturned = -1;
        knownEnd = 0;
        expectedChanges = changes();
    }
}
