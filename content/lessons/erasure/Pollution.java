class Main {
    static <T> T pretend(Object value) {
        T result = (T) value;
        System.out.println("cast to T");
        return result;
    }

    public static void main(String[] args) {
        Object harmless = Main.<String>pretend(42);
        System.out.println("stored as Object");
        String broken = Main.<String>pretend(42);
        System.out.println("stored as String");
    }
}
