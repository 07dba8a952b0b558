import java.util.Arrays;

public class Sorting {
    public static <E extends Comparable<E>> void insertionSort(E[] list) {
        for (int i = 1; i < list.length; i++) {
            E current = list[i];
            int k;
            for (k = i - 1; k >= 0 && list[k].compareTo(current) > 0; k--) list[k + 1] = list[k];
            list[k + 1] = current;
        }
    }

    public static <E extends Comparable<? super E>> void mergeSort(E[] a) {
        mergeSort(a, (E[]) new Comparable[a.length], 0, a.length - 1);
    }

    private static <E extends Comparable<? super E>> void mergeSort(E[] a, E[] aux, int lo, int hi) {
        if (hi <= lo) return;
        int mid = (lo + hi) >>> 1;
        mergeSort(a, aux, lo, mid);
        mergeSort(a, aux, mid + 1, hi);
        System.arraycopy(a, lo, aux, lo, hi - lo + 1);
        for (int k = lo, i = lo, j = mid + 1; k <= hi; k++)
            a[k] = i > mid ? aux[j++] : j > hi ? aux[i++] : aux[j].compareTo(aux[i]) < 0 ? aux[j++] : aux[i++];
    }

    public static <E> int indexOf(E[] list, E key) {
        int i = 0;
        while (!list[i].equals(key)) i++;
        return i;
    }

    public static <E> void print(E[] list) {
        for (E element : list) System.out.printf("%s ", element);
        System.out.println();
    }

    public static void main(String[] args) {
        Integer[] integers = {2, 4, 3, -1};
        Double[] doubles = {3.4, 1.3, -22.1};
        Character[] characters = {'a', 'J', 'r'};
        String[] strings = {"Tom", "Susan", "Kim"};
        insertionSort(integers);
        Sorting.<Double>insertionSort(doubles);
        mergeSort(characters);
        mergeSort(strings);
        print(integers);
        print(doubles);
        System.out.println(Arrays.toString(characters) + indexOf(strings, "Tom"));
        indexOf(integers, "3");
    }
}
