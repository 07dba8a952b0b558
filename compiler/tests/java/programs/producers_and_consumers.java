import java.util.*;

class Fruit implements Comparable<Fruit> {
    protected final int weight;
    Fruit(int weight) { this.weight = weight; }
    public int compareTo(Fruit that) { return Integer.compare(weight, that.weight); }
    public String toString() { return getClass().getSimpleName() + weight; }
}
class Apple extends Fruit { Apple(int weight) { super(weight); } }
class Orange extends Fruit { Orange(int weight) { super(weight); } }

public class Main {
    static <T> void copy(List<? super T> to, List<? extends T> from) {
        for (int i = 0; i < from.size(); i++) to.add(from.get(i));
    }

    static <T extends Comparable<? super T>> T max(Collection<? extends T> items) {
        Iterator<? extends T> it = items.iterator();
        T best = it.next();
        while (it.hasNext()) {
            T next = it.next();
            if (next.compareTo(best) > 0) best = next;
        }
        return best;
    }

    static <T extends Object & Comparable<? super T>> T min(List<? extends T> items) {
        T best = items.get(0);
        for (T item : items) best = item.compareTo(best) < 0 ? item : best;
        return best;
    }

    static double sum(Iterable<? extends Number> numbers) {
        double total = 0;
        for (Number n : numbers) total += n.doubleValue();
        return total;
    }

    static void count(List<? super Integer> into, int n) {
        for (int i = 1; i <= n; i++) into.add(i);
        Object first = into.get(0);
    }

    static void reverse(List<?> list) { reverseCaptured(list); }

    private static <E> void reverseCaptured(List<E> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) list.set(i, list.set(j, list.get(i)));
    }

    public static void main(String[] args) {
        List<Apple> apples = Arrays.asList(new Apple(3), new Apple(7));
        List<Fruit> fruit = new ArrayList<>(List.of(new Orange(5), new Apple(1)));
        copy(fruit, apples);
        Apple heaviest = max(apples);
        System.out.println(heaviest + " " + min(fruit).weight + " " + Main.<Fruit>max(apples));
        List<Number> numbers = new ArrayList<>();
        count(numbers, 3);
        numbers.add(0.5f);
        List<Object> everything = new ArrayList<>();
        copy(everything, numbers);
        Main.<Fruit>copy(everything, apples);
        reverse(everything);
        System.out.println(everything + " " + sum(numbers) + " " + sum(Arrays.asList(1, 2.5, 3L)));
        max(new ArrayList<String>());
    }
}
