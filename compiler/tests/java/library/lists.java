import java.util.*;
import java.util.function.*;

public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " | ");
        System.out.println();
    }

    static class Odd implements Predicate<Integer> {
        public boolean test(Integer n) { return n % 2 != 0; }
    }

    static class Doubled implements UnaryOperator<Integer> {
        public Integer apply(Integer n) { return n * 2; }
    }

    static class Print implements Consumer<Object> {
        public void accept(Object value) { System.out.print(value + ";"); }
    }

    static void read(List<Integer> list) {
        show(list.getClass().getName(), list instanceof RandomAccess, list, list.size(),
                list.isEmpty(), list.hashCode(), list.contains(2), list.indexOf(2),
                list.lastIndexOf(2), list.containsAll(List.of(1, 2)), list.equals(List.of(1, 2)),
                list.equals(new LinkedList<>(list)), list.equals("x"),
                list.subList(0, list.size() / 2), list.toArray().getClass().getName(),
                Arrays.toString(list.toArray(new Integer[0])),
                Arrays.toString(list.toArray(new Number[] {9, 9, 9, 9, 9, 9})));
        list.forEach(new Print());
        list.iterator().forEachRemaining(new Print());
        for (ListIterator<Integer> back = list.listIterator(list.size()); back.hasPrevious(); ) {
            System.out.print(back.previousIndex() + ":" + back.previous() + ":" + back.nextIndex());
        }
        System.out.println();
    }

    static void write(List<Integer> list) {
        show(list.add(5), list.addAll(List.of(1, 2, 3, 2)), list.addAll(1, List.of(8, 9)),
                list.addAll(List.of()), list.set(0, 4), list.remove(1), list.remove((Integer) 9),
                list.remove("x"), list.get(1));
        list.add(2, null);
        show(list.indexOf(null), list.remove(null));
        read(list);
        ListIterator<Integer> cursor = list.listIterator();
        cursor.next();
        cursor.add(6);
        cursor.next();
        cursor.remove();
        cursor.previous();
        cursor.set(7);
        cursor.remove();
        show(list, cursor.next());
        Collections.addAll(list, 11, 12, 13, 14, 15);
        list.subList(1, 5).subList(1, 3).clear();
        list.sort(Comparator.reverseOrder());
        show(list.toString(), list.removeAll(List.of(12)), list.retainAll(list), list.toString());
        show(list.removeIf(new Odd()), list.removeIf(new Odd()), list.retainAll(List.of(14, 4)));
        list.replaceAll(new Doubled());
        show(list);
        list.clear();
    }

    public static void main(String[] args) {
        write(new ArrayList<>());
        write(new ArrayList<>(0));
        write(new LinkedList<>());
        List<Integer> outer = new ArrayList<>(List.of(100, 200));
        write(outer.subList(1, 1));
        write(new LinkedList<>(outer).subList(1, 1));
        read(outer);
        read(List.of());
        read(List.of(1));
        read(List.of(1, 2));
        read(List.of(1, 2, 3, 2).subList(1, 4));
        read(List.of(new Integer[] {1, 2, 3}));
        read(List.copyOf(outer));
        read(Arrays.asList(1, 2, 2));
        read(Arrays.asList(1, 2, 2).subList(0, 2));
        read(Collections.emptyList());
        read(Collections.singletonList(2));
        read(Collections.unmodifiableList(outer));
        read(Collections.unmodifiableList(new LinkedList<>(outer)));
        show(List.of(1, 2, 3), List.of(1, 2, 3, 4, 5), List.of(1, 2, 3, 4, 5, 6));
        show(List.of(1, 2, 3, 4, 5, 6, 7), List.of(1, 2, 3, 4, 5, 6, 7, 8), List.of() == List.of());
        show(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9), List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));

        List<Object> itself = new ArrayList<>();
        itself.add(itself);
        show(itself);
        // Removing the last but one ends the loop before it can notice.
        for (Integer n : outer) outer.remove(n);
        show(outer);

        Deque<String> deque = new LinkedList<>();
        show(deque.peek(), deque.poll(), deque.peekFirst(), deque.peekLast(), deque.pollFirst());
        show(deque.pollLast(), deque.offer("a"), deque.offerFirst("b"), deque.offerLast("c"));
        for (String s : List.of("x", "y", "z")) {
            deque.addFirst(s);
            deque.addLast(s);
            deque.push(s + s);
        }
        show(deque.removeFirstOccurrence("x"), deque.removeLastOccurrence("y"), deque.getFirst());
        deque.descendingIterator().forEachRemaining(new Print());
        show(deque.getLast(), deque.element(), deque.pop(), deque.remove(), deque.removeFirst());
        show(deque.removeLast(), deque.poll(), deque.pollFirst(), deque.pollLast(), deque);

        List<Integer> numbers = Arrays.asList(3, 1, 4, 1, 5);
        show(Collections.max(numbers), Collections.min(numbers), Collections.frequency(numbers, 1));
        show(Collections.max(numbers, Collections.reverseOrder()), Collections.min(numbers, null));
        Collections.swap(numbers, 0, 4);
        Collections.reverse(numbers);
        show(numbers);
        Collections.sort(numbers);
        show(Collections.binarySearch(numbers, 4), Collections.binarySearch(numbers, 2, null));
        Collections.fill(numbers, 0);
        Collections.copy(numbers, List.of(7, 8));
        show(numbers);
    }
}
