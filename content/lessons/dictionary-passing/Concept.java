interface Order<T> {
    boolean before(T a, T b);
}

class Alphabetical implements Order<String> {
    public boolean before(String a, String b) { return a.compareTo(b) < 0; }
}

class ByLength implements Order<String> {
    public boolean before(String a, String b) { return a.length() < b.length(); }
}

class Main {
    static <T> T first(Order<T> order, T a, T b) {
        return order.before(a, b) ? a : b;
    }

    public static void main(String[] args) {
        System.out.println(first(new Alphabetical(), "apple", "fig"));
        System.out.println(first(new ByLength(), "apple", "fig"));
    }
}
