import java.util.Arrays;

class RingBuffer<T> {
    private static final int INITIAL_CAPACITY = 2;
    private T[] items;
    private int head, count;

    @SuppressWarnings("unchecked")
    RingBuffer() {
        items = (T[]) new Object[INITIAL_CAPACITY];
    }

    void offer(T item) {
        if (count == items.length) grow();
        items[(head + count++) % items.length] = item;
    }

    T poll() {
        T item = items[head];
        items[head] = null;
        head = (head + 1) % items.length;
        --count;
        return item;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private void grow() {
        T[] bigger = (T[]) new Object[2 * items.length];
        for (int i = 0; i < count; i++) bigger[i] = items[(head + i) % items.length];
        items = bigger;
        head = 0;
    }

    T[] contents() { return items; }
}

class Bag<E> {
    private Object[] data = new Object[1];
    private int size = 0;

    void add(E e) {
        if (size == data.length) data = Arrays.copyOf(data, size * 2);
        data[size++] = e;
    }

    @SuppressWarnings("unchecked")
    E get(int i) { return (E) data[i]; }
}

public class Main {
    public static void main(String[] args) {
        RingBuffer<Character> letters = new RingBuffer<>();
        for (char c = 'a'; c <= 'e'; c++) letters.offer(c);
        char first = letters.poll();
        int second = letters.poll();
        System.out.println(first + " " + second + " " + letters.poll());
        System.out.println(letters.poll() + 1);

        Bag<long[]> rows = new Bag<>();
        rows.add(new long[] {1, 2});
        rows.add(new long[3]);
        rows.get(1)[2] += rows.get(0)[1] << 40;
        System.out.println(rows.get(1)[2] + " of " + rows.get(1).length);

        Object[] fine = letters.contents();
        System.out.println(fine.length);
        Character[] broken = letters.contents();
    }
}
