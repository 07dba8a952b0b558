import java.util.ArrayList;
import java.util.Comparator;

class Heap<E> {
    private final ArrayList<E> list = new ArrayList<>();
    private final Comparator<? super E> order;

    Heap(Comparator<? super E> order) { this.order = order; }

    @SafeVarargs
    static <E extends Comparable<? super E>> Heap<E> of(E... items) {
        Heap<E> heap = new Heap<>(new Natural<E>());
        for (E item : items) heap.add(item);
        return heap;
    }

    void add(E e) {
        list.add(e);
        for (int i = list.size() - 1, parent; i > 0 && less(i, parent = (i - 1) / 2); i = parent) {
            swap(i, parent);
        }
    }

    E remove() {
        swap(0, list.size() - 1);
        E top = list.remove(list.size() - 1);
        int i = 0;
        while (2 * i + 1 < list.size()) {
            int child = 2 * i + 1;
            if (child + 1 < list.size() && less(child + 1, child)) child++;
            if (!less(child, i)) break;
            swap(i, child);
            i = child;
        }
        return top;
    }

    boolean isEmpty() { return list.isEmpty(); }
    private boolean less(int i, int j) { return order.compare(list.get(i), list.get(j)) < 0; }
    private void swap(int i, int j) { list.set(i, list.set(j, list.get(i))); }
}

class Natural<T extends Comparable<? super T>> implements Comparator<T> {
    public int compare(T a, T b) { return a.compareTo(b); }
}

class ByLength implements Comparator<CharSequence> {
    public int compare(CharSequence a, CharSequence b) { return a.length() - b.length(); }
}

class Main {
    public static void main(String[] args) {
        var numbers = Heap.of(5, 3, 9, 1);
        do {
            System.out.print(numbers.remove() + " ");
        } while (!numbers.isEmpty());
        Heap<String> words = new Heap<>(new ByLength());
        words.add("three");
        words.add("a");
        System.out.println(words.remove());
        System.out.println(Heap.of(2.5, 1.5).remove().intValue());
    }
}
