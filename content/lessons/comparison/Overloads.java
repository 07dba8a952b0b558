class Main {
    static String describe(Object value) { return "something"; }
    static String describe(String value) { return "text"; }

    static <T> String relay(T value) { return describe(value); }

    public static void main(String[] args) {
        System.out.println(describe("hello"));
        System.out.println(relay("hello"));
    }
}
