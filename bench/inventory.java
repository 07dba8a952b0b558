import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Main {
    interface Priced {
        int price();
    }

    static class Item implements Priced, Comparable<Item> {
        final String name;
        final int cents;

        Item(String name, int cents) {
            this.name = name;
            this.cents = cents;
        }

        public int price() {
            return cents;
        }

        public int compareTo(Item other) {
            return Integer.compare(cents, other.cents);
        }
    }

    static <T extends Comparable<T>> T largest(List<T> items) {
        T best = items.get(0);
        for (T item : items) {
            if (item.compareTo(best) > 0) best = item;
        }
        return best;
    }

    static int total(List<? extends Priced> items) {
        int sum = 0;
        for (Priced item : items) sum += item.price();
        return sum;
    }

    static <K> void tally(Map<K, Integer> counts, K key) {
        counts.put(key, counts.getOrDefault(key, 0) + 1);
    }

    public static void main(String[] args) {
        List<Item> shelf = new ArrayList<>();
        shelf.add(new Item("pencil", 120));
        shelf.add(new Item("notebook", 450));
        shelf.add(new Item("pencil", 135));

        Map<String, Integer> stock = new HashMap<>();
        for (Item item : shelf) tally(stock, item.name);

        System.out.println("dearest: " + largest(shelf).name);
        System.out.println("total: " + total(shelf));
        System.out.println("pencils: " + stock.get("pencil"));
    }
}
