class Wrap<T> {
    T inner;
    Wrap(T inner) { this.inner = inner; }
    public String toString() { return "[" + inner + "]"; }
}

class Main {
    static <T> String nest(T item, int levels) {
        if (levels == 0) return item.toString();
        return nest(new Wrap<>(item), levels - 1);
    }

    public static void main(String[] args) {
        System.out.println(nest("core", 3));
    }
}
