package java.util;

/**
 * A stable sort that makes the same comparisons as the JDK's, in the same order, because a program
 * may print or count them.
 *
 * A run is a stretch that is already in order. Short runs are lengthened by binary insertion, which
 * is all that happens to fewer than 32 elements. Runs wait on a stack, and neighbours are merged
 * whenever their lengths stop shrinking fast enough. A merge moves the shorter run aside and fills
 * the space from that end. When one run keeps winning, the merge gallops: it searches for how many
 * elements to take at once.
 */
final class TimSort {
    private static final int FEWEST_TO_MERGE = 32;
    private static final int WINS_WORTH_GALLOPING = 7;
    private static final int MOST_WAITING_RUNS = 49;

    private final Object[] elements;
    private final Comparator<?> order;
    /** Run i lies between bounds i and i + 1. */
    private int[] bounds;
    private int runs;
    private int winsBeforeGalloping = WINS_WORTH_GALLOPING;

    private Object[] spare;
    private Run left;
    private Run right;
    private boolean isForward;
    private int destination;

    private TimSort(Object[] elements, Comparator<?> order) {
        this.elements = elements;
        this.order = order;
    }

    static void sort(Object[] elements, int count, Comparator<?> order) {
        if (count < 2) return;
        TimSort sort = new TimSort(elements, order);
        if (count < FEWEST_TO_MERGE) sort.makeRun(0, count, count);
        else sort.sortByMerging(count);
    }

    private void sortByMerging(int count) {
        int shortest = count;
        int halvings = 0;
        for (; shortest >= FEWEST_TO_MERGE; shortest >>= 1) halvings++;
        if (shortest << halvings != count) shortest++;
        bounds = new int[MOST_WAITING_RUNS + 1];
        spare = new Object[count / 2];
        left = new Run();
        right = new Run();
        while (bounds[runs] < count) {
            bounds[runs + 1] = makeRun(bounds[runs], shortest, count);
            runs++;
            while (isUnbalanced()) mergeNearTop();
        }
        while (runs > 1) mergeNearTop();
    }

    /** Returns where the run ends. */
    private int makeRun(int start, int shortest, int limit) {
        int end = start + 1;
        if (end == limit) return end;
        boolean descends = precedes(elements[end++], elements[start]);
        while (end < limit && precedes(elements[end], elements[end - 1]) == descends) end++;
        for (int low = start, high = end - 1; descends && low < high; low++, high--) {
            Object element = elements[low];
            elements[low] = elements[high];
            elements[high] = element;
        }
        for (; end < limit && end < start + shortest; end++) {
            Object element = elements[end];
            int place = bisect(element, elements, start, end, true);
            Machine.copyRange(elements, place, elements, place + 1, end - place);
            elements[place] = element;
        }
        return end;
    }

    /** The length of a run, counted from the top of the stack. */
    private int length(int depth) {
        return bounds[runs - depth] - bounds[runs - depth - 1];
    }

    private boolean isUnbalanced() {
        return runs > 1 && length(1) <= length(0)
                || runs > 2 && length(2) <= length(1) + length(0)
                || runs > 3 && length(3) <= length(2) + length(1);
    }

    private void mergeNearTop() {
        int seam = runs > 2 && length(2) < length(0) ? runs - 2 : runs - 1;
        int start = bounds[seam - 1];
        int middle = bounds[seam];
        int end = bounds[seam + 1];
        for (int i = seam; i < runs; i++) bounds[i] = bounds[i + 1];
        runs--;
        start = gallop(elements[middle], elements, start, middle, true, true);
        if (start == middle) return;
        end = gallop(elements[middle - 1], elements, middle, end, false, false);
        if (end > middle) merge(start, middle, end);
    }

    /** The right run starts with the least element, and the left one ends with the greatest. */
    private void merge(int start, int middle, int end) {
        isForward = middle - start <= end - middle;
        destination = isForward ? start : end;
        left.cover(elements, start, middle);
        right.cover(elements, middle, end);
        Run moved = isForward ? left : right;
        Run stayed = isForward ? right : left;
        Machine.copyRange(elements, moved.start, spare, 0, moved.length());
        moved.cover(spare, 0, moved.length());
        boolean continues = take(stayed, 1);
        while (continues) continues = mergeSingly() && mergeByGalloping();
        if (winsBeforeGalloping < 1) winsBeforeGalloping = 1;
        if (moved.length() == 0) {
            throw new IllegalArgumentException("Comparison method violates its general contract!");
        }
        take(stayed, stayed.length());
        take(moved, moved.length());
    }

    private boolean mergeSingly() {
        Run leader = null;
        int wins = 0;
        do {
            Run winner = precedes(head(right), head(left)) == isForward ? right : left;
            wins = winner == leader ? wins + 1 : 1;
            leader = winner;
            if (!take(winner, 1)) return false;
        } while (wins < winsBeforeGalloping);
        return true;
    }

    private boolean mergeByGalloping() {
        while (true) {
            int leftWins = winsAgainst(head(right), left);
            if (!take(left, leftWins) || !take(right, 1)) return false;
            int rightWins = winsAgainst(head(left), right);
            if (!take(right, rightWins) || !take(left, 1)) return false;
            winsBeforeGalloping--;
            if (leftWins < WINS_WORTH_GALLOPING && rightWins < WINS_WORTH_GALLOPING) break;
        }
        winsBeforeGalloping = (winsBeforeGalloping < 0 ? 0 : winsBeforeGalloping) + 2;
        return true;
    }

    private int winsAgainst(Object key, Run run) {
        int place = gallop(key, run.elements, run.start, run.end, isForward, run == left);
        return isForward ? place - run.start : run.end - place;
    }

    private Object head(Run run) {
        return run.elements[isForward ? run.start : run.end - 1];
    }

    /** Moves elements to their final place, and says whether any comparison is still needed. */
    private boolean take(Run run, int count) {
        if (isForward) {
            Machine.copyRange(run.elements, run.start, elements, destination, count);
            run.start += count;
            destination += count;
            return left.length() > 1 && right.length() > 0;
        }
        run.end -= count;
        destination -= count;
        Machine.copyRange(run.elements, run.end, elements, destination, count);
        return left.length() > 0 && right.length() > 1;
    }

    /** Finds the key's place by probing 0, 1, 3, 7... elements in from one end, then bisecting. */
    private int gallop(
            Object key, Object[] run, int start, int end, boolean fromStart, boolean afterEquals) {
        int low = start;
        int high = end;
        for (int step = 0; step < end - start; step = step * 2 + 1) {
            int probe = fromStart ? start + step : end - 1 - step;
            boolean isAfter = goesAfter(key, run[probe], afterEquals);
            if (isAfter) low = probe + 1;
            else high = probe;
            if (isAfter != fromStart) break;
        }
        return bisect(key, run, low, high, afterEquals);
    }

    private int bisect(Object key, Object[] run, int low, int high, boolean afterEquals) {
        while (low < high) {
            int middle = low + high >>> 1;
            if (goesAfter(key, run[middle], afterEquals)) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private boolean goesAfter(Object key, Object element, boolean afterEquals) {
        return Comparators.compare(order, key, element) >= (afterEquals ? 0 : 1);
    }

    private boolean precedes(Object first, Object second) {
        return Comparators.compare(order, first, second) < 0;
    }

    /** What remains of one side of a merge. */
    private static final class Run {
        Object[] elements;
        int start;
        int end;

        void cover(Object[] elements, int start, int end) {
            this.elements = elements;
            this.start = start;
            this.end = end;
        }

        int length() {
            return end - start;
        }
    }
}
