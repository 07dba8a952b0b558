class Main {
    static int ratio = 1 / Integer.parseInt("0");

    public static void main(String[] args) { }
}
