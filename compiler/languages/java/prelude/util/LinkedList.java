package java.util;

/** A ring of nodes, closed by one that holds no element. */
public class LinkedList<E> extends AbstractSequentialList<E>
        implements List<E>, Deque<E>, Cloneable, Serializable {
    private final Node<E> ends = new Node<E>(null);
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> others) {
        addAll(others);
    }

    public E getFirst() {
        return existing(ends.next).element;
    }

    public E getLast() {
        return existing(ends.previous).element;
    }

    public E removeFirst() {
        return unlink(existing(ends.next));
    }

    public E removeLast() {
        return unlink(existing(ends.previous));
    }

    public void addFirst(E element) {
        link(element, ends.next);
    }

    public void addLast(E element) {
        link(element, ends);
    }

    public boolean contains(Object wanted) {
        return indexOf(wanted) >= 0;
    }

    public int size() {
        return size;
    }

    public boolean add(E element) {
        link(element, ends);
        return true;
    }

    public boolean remove(Object wanted) {
        return removeAt(firstIndex(wanted));
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size, others);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Node<E> following = nodeAfter(index);
        Object[] added = others.toArray();
        for (Object element : added) link((E) element, following);
        return added.length > 0;
    }

    public void clear() {
        ends.next = ends;
        ends.previous = ends;
        size = 0;
        modCount++;
    }

    public E get(int index) {
        return nodeAt(index).element;
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.element;
        node.element = element;
        return old;
    }

    public void add(int index, E element) {
        link(element, nodeAfter(index));
    }

    public E remove(int index) {
        return unlink(nodeAt(index));
    }

    public int indexOf(Object wanted) {
        return firstIndex(wanted);
    }

    public int lastIndexOf(Object wanted) {
        return lastIndex(wanted);
    }

    public E peek() {
        return ends.next.element;
    }

    public E element() {
        return getFirst();
    }

    public E poll() {
        return size == 0 ? null : unlink(ends.next);
    }

    public E remove() {
        return removeFirst();
    }

    public boolean offer(E element) {
        return add(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E peekFirst() {
        return ends.next.element;
    }

    public E peekLast() {
        return ends.previous.element;
    }

    public E pollFirst() {
        return size == 0 ? null : unlink(ends.next);
    }

    public E pollLast() {
        return size == 0 ? null : unlink(ends.previous);
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pop() {
        return removeFirst();
    }

    public boolean removeFirstOccurrence(Object wanted) {
        return remove(wanted);
    }

    public boolean removeLastOccurrence(Object wanted) {
        return removeAt(lastIndex(wanted));
    }

    public ListIterator<E> listIterator(int index) {
        return new ListItr<E>(this, index);
    }

    public Iterator<E> descendingIterator() {
        return new DescendingIterator<E>(new ListItr<E>(this, size()));
    }

    public Object[] toArray() {
        return Lists.<Object>drain(new ListItr<E>(this, 0), size, new Object[size]);
    }

    public <T> T[] toArray(T[] target) {
        return Lists.<T>drain(new ListItr<E>(this, 0), size, target);
    }

    private Node<E> existing(Node<E> node) {
        if (node == ends) throw new NoSuchElementException();
        return node;
    }

    private Node<E> nodeAt(int index) {
        if (index == size) throw Lists.outside(index, size);
        return nodeAfter(index);
    }

    private Node<E> nodeAfter(int position) {
        Lists.checkPosition(position, size);
        Node<E> node = ends;
        if (position < size / 2) {
            for (int i = 0; i <= position; i++) node = node.next;
        } else {
            for (int i = size; i > position; i--) node = node.previous;
        }
        return node;
    }

    private int firstIndex(Object wanted) {
        int index = 0;
        for (Node<E> node = ends.next; node != ends; node = node.next, index++) {
            if (Lists.matches(wanted, node.element)) return index;
        }
        return -1;
    }

    private int lastIndex(Object wanted) {
        int index = size - 1;
        Node<E> node = ends.previous;
        for (; node != ends && !Lists.matches(wanted, node.element); node = node.previous) index--;
        return index;
    }

    private boolean removeAt(int index) {
        if (index >= 0) unlink(nodeAt(index));
        return index >= 0;
    }

    private void link(E element, Node<E> following) {
        Node<E> node = new Node<E>(element);
        node.previous = following.previous;
        node.next = following;
        node.previous.next = node;
        following.previous = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        node.previous.next = node.next;
        node.next.previous = node.previous;
        size--;
        modCount++;
        return node.element;
    }

    private static final class Node<E> {
        E element;
        Node<E> previous = this;
        Node<E> next = this;

        Node(E element) {
            this.element = element;
        }
    }

    private static final class ListItr<E> implements ListIterator<E> {
        private final LinkedList<E> list;
        private Node<E> following;
        private Node<E> lastReturned;
        private int position;
        private int expectedChanges;

        ListItr(LinkedList<E> list, int position) {
            this.list = list;
            this.position = position;
            following = list.nodeAfter(position);
            expectedChanges = list.modCount;
        }

        public boolean hasNext() {
            return position < list.size;
        }

        public E next() {
            Lists.checkUnchanged(list.modCount, expectedChanges);
            lastReturned = list.existing(following);
            following = following.next;
            position++;
            return lastReturned.element;
        }

        public boolean hasPrevious() {
            return position > 0;
        }

        public E previous() {
            Lists.checkUnchanged(list.modCount, expectedChanges);
            lastReturned = list.existing(following.previous);
            following = lastReturned;
            position--;
            return lastReturned.element;
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public void remove() {
            Lists.checkUnchanged(list.modCount, expectedChanges++);
            if (lastReturned == null) throw new IllegalStateException();
            if (lastReturned != following) position--;
            following = lastReturned.next;
            list.unlink(lastReturned);
            lastReturned = null;
        }

        public void set(E element) {
            if (lastReturned == null) throw new IllegalStateException();
            Lists.checkUnchanged(list.modCount, expectedChanges);
            lastReturned.element = element;
        }

        public void add(E element) {
            Lists.checkUnchanged(list.modCount, expectedChanges++);
            list.link(element, following);
            lastReturned = null;
            position++;
        }
    }

    private static final class DescendingIterator<E> implements Iterator<E> {
        private final ListIterator<E> cursor;

        DescendingIterator(ListIterator<E> cursor) {
            this.cursor = cursor;
        }

        public boolean hasNext() {
            return cursor.hasPrevious();
        }

        public E next() {
            return cursor.previous();
        }

        public void remove() {
            cursor.remove();
        }
    }
}
