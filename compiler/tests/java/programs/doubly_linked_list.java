class DoublyLinkedList<E> {
    static class Link<E> {
        E element;
        Link<E> previous = this, next = this;
    }

    private final Link<E> sentinel = new Link<>();
    private int size;

    DoublyLinkedList<E> append(E e) {
        Link<E> link = new Link<>();
        link.element = e;
        (link.previous = sentinel.previous).next = link;
        (link.next = sentinel).previous = link;
        size += 1;
        return this;
    }

    Link<E> linkAt(int index) {
        if (index < 0 || index >= size) return null;
        Link<E> link = sentinel.next;
        while (index-- > 0) link = link.next;
        return link;
    }

    E get(int index) {
        return linkAt(index)
            .element;
    }
}

class Main {
    public static void main(String[] args) {
        var rows = new DoublyLinkedList<DoublyLinkedList<Boolean>>();
        rows.append(new DoublyLinkedList<Boolean>().append(true).append(false));
        DoublyLinkedList.Link<Boolean> link = rows.get(0).linkAt(1);
        Boolean copy = link.element = link.previous.element;
        if (rows.get(0).get(1) && copy) System.out.println("both");
        String answer = rows.get(0).get(0) ? "yes" : "no";
        System.out.println(answer);
        while (rows.get(0).get(2)) { }
    }
}
