import java.util.*;

public class Main {
    static final int ROUNDS = 12;

    static long seed = 1;

    static long random() {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return seed ^ seed >>> 29;
    }

    static int trail;

    static class Item implements Comparable<Item> {
        final int rank;
        final int id;

        Item(int rank, int id) {
            this.rank = rank;
            this.id = id;
        }

        public int compareTo(Item other) {
            trail = (trail * 31 + id) * 31 + other.id;
            return rank - other.rank;
        }
    }

    static int below(int limit) { return (int) Math.floorMod(random(), (long) limit); }

    /** Noise, then slopes of random lengths, which make merges gallop in both directions. */
    static Item[] items(int count, boolean isNoise) {
        Item[] items = new Item[count];
        int rank = 0;
        int slope = 1;
        for (int i = 0; i < count; i++) {
            if (isNoise || below(40) == 0) {
                rank = below(count / 2 + 1);
                slope = below(5) - 1;
            }
            items[i] = new Item(rank += slope, i);
        }
        return items;
    }

    public static void main(String[] args) {
        for (int round = 0; round < ROUNDS; round++) {
            Item[] items = items(below(round % 4 == 0 ? 34 : 500), round % 5 == 0);
            if (round % 3 == 0) Arrays.sort(items);
            else if (round % 3 == 1) Arrays.sort(items, Comparator.reverseOrder());
            else Collections.sort(Arrays.asList(items), Comparator.naturalOrder());
            int order = 0;
            for (Item item : items) order = order * 31 + item.id;
            System.out.println(items.length + " " + order + " " + trail);
        }
    }
}
