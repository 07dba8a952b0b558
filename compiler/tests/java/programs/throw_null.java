public class Main {
    public static void main(String[] args) {
        RuntimeException nothing = null;
        throw nothing;
    }
}
