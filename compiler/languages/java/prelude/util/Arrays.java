package java.util;

public class Arrays {
    private Arrays() {}

    @SafeVarargs
    public static <T> List<T> asList(T... elements) {
        return new ArrayList<T>(Objects.<T[]>requireNonNull(elements));
    }

    public static void sort(Object[] array) {
        TimSort.sort(array, array.length, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        TimSort.sort(array, array.length, order);
    }

    /** A heap sort. Each other primitive is sorted as longs that have the same order. */
    public static void sort(long[] array) {
        for (int i = array.length / 2 - 1; i >= 0; i--) sink(array, i, array[i], array.length);
        for (int end = array.length - 1; end > 0; end--) {
            long displaced = array[end];
            array[end] = array[0];
            sink(array, 0, displaced, end);
        }
    }

    public static void sort(byte[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = array[i];
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = (byte) keys[i];
    }

    public static void sort(short[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = array[i];
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = (short) keys[i];
    }

    public static void sort(char[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = array[i];
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = (char) keys[i];
    }

    public static void sort(int[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = array[i];
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = (int) keys[i];
    }

    public static void sort(float[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = keyOf(array[i]);
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = (float) numberOf(keys[i]);
    }

    public static void sort(double[] array) {
        long[] keys = new long[array.length];
        for (int i = 0; i < keys.length; i++) keys[i] = keyOf(array[i]);
        sort(keys);
        for (int i = 0; i < keys.length; i++) array[i] = numberOf(keys[i]);
    }

    public static String toString(boolean[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(byte[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(short[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(char[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(int[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(long[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(float[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(double[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String toString(Object[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static boolean equals(boolean[] left, boolean[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(byte[] left, byte[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(short[] left, short[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(char[] left, char[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(int[] left, int[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(long[] left, long[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (left[i] != right[i]) return false;
        }
        return true;
    }

    public static boolean equals(float[] left, float[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (keyOf(left[i]) != keyOf(right[i])) return false;
        }
        return true;
    }

    public static boolean equals(double[] left, double[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (keyOf(left[i]) != keyOf(right[i])) return false;
        }
        return true;
    }

    public static boolean equals(Object[] left, Object[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) {
            if (!Objects.equals(left[i], right[i])) return false;
        }
        return true;
    }

    public static void fill(boolean[] array, boolean value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(byte[] array, byte value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(short[] array, short value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(char[] array, char value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(int[] array, int value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(long[] array, long value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(float[] array, float value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(double[] array, double value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static void fill(Object[] array, Object value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) copy(array, array.length, 0, length);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) copy(array, array.length, 0, length);
    }

    public static short[] copyOf(short[] array, int length) {
        return (short[]) copy(array, array.length, 0, length);
    }

    public static char[] copyOf(char[] array, int length) {
        return (char[]) copy(array, array.length, 0, length);
    }

    public static int[] copyOf(int[] array, int length) {
        return (int[]) copy(array, array.length, 0, length);
    }

    public static long[] copyOf(long[] array, int length) {
        return (long[]) copy(array, array.length, 0, length);
    }

    public static float[] copyOf(float[] array, int length) {
        return (float[]) copy(array, array.length, 0, length);
    }

    public static double[] copyOf(double[] array, int length) {
        return (double[]) copy(array, array.length, 0, length);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) copy(array, array.length, 0, length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) copy(array, array.length, from, lengthOf(from, to));
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copy(array, array.length, from, lengthOf(from, to));
    }

    private static int lengthOf(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static Object copy(Object array, int arrayLength, int from, int length) {
        if (length < 0) throw new NegativeArraySizeException(String.valueOf(length));
        Object copy = Machine.newArrayLike(array, length);
        int available = arrayLength - from;
        int count = length < available ? length : available;
        if (from < 0 || count < 0) ArrayCopy.checked(array, from, copy, 0, count);
        Machine.copyRange(array, from, copy, 0, count);
        return copy;
    }

    private static void sink(long[] heap, int index, long value, int end) {
        for (int child = 2 * index + 1; child < end; child = 2 * index + 1) {
            if (child + 1 < end && heap[child + 1] > heap[child]) child++;
            if (heap[child] <= value) break;
            heap[index] = heap[child];
            index = child;
        }
        heap[index] = value;
    }

    private static long keyOf(double number) {
        return flipNegative(Double.doubleToLongBits(number));
    }

    private static double numberOf(long key) {
        return Machine.reinterpret(flipNegative(key));
    }

    private static long flipNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    /** It has the JDK's name, which a failed cast to `java.util.ArrayList` shows. */
    private static final class ArrayList<E> extends AbstractList<E>
            implements RandomAccess, Serializable {
        private final E[] elements;

        ArrayList(E[] elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            return elements[index];
        }

        public E set(int index, E element) {
            E old = elements[index];
            elements[index] = element;
            return old;
        }

        public <T> T[] toArray(T[] target) {
            return ArrayCopy.<T>into(target, elements, elements.length);
        }

        public Iterator<E> iterator() {
            return new ArrayItr<E>(elements);
        }

        public void sort(Comparator<? super E> order) {
            TimSort.sort(elements, elements.length, order);
        }
    }

    private static final class ArrayItr<E> implements Iterator<E> {
        private final E[] elements;
        private int position;

        ArrayItr(E[] elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return position < elements.length;
        }

        public E next() {
            if (!hasNext()) throw new NoSuchElementException();
            return elements[position++];
        }
    }
}
