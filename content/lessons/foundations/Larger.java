class Main {
    static <T extends Comparable<T>> T larger(T a, T b) {
        return a.compareTo(b) > 0 ? a : b;
    }

    public static void main(String[] args) {
        int whole = larger(300, 400);
        double real = larger(2.5, 1.5);
        System.out.println(whole + " " + real);
    }
}
