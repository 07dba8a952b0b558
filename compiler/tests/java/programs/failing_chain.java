class Box<T> {
    private T value;
    Box(T value) { this.value = value; }
    T get() { return value; }
}

class Main {
    @SuppressWarnings("unchecked")
    static <T> Box<T> forge(Object value) { return (Box<T>) new Box<>(value); }

    static int measure(Box<Box<Box<String>>> boxes) {
        return boxes
            .get()
            .get()
            .get()
            .length();
    }

    public static void main(String[] args) {
        System.out.println(measure(new Box<>(new Box<>(new Box<>("four")))));
        System.out.println(
            measure(
                new Box<>(
                    forge("not a box"))));
    }
}
