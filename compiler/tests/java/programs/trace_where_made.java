public class Main {
    static class Problem extends RuntimeException {
        Problem(Throwable cause) {
            this("made", cause);
        }

        Problem(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static RuntimeException make(int depth) {
        if (depth > 0) return make(depth - 1);
        Throwable cause = new IllegalStateException();
        return new Problem(cause);
    }

    public static void main(String[] args) {
        RuntimeException problem = make(2);
        System.out.println("made, not thrown");
        throw problem;
    }
}
