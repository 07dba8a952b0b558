class Failure extends Exception {
    Failure(String message, Throwable cause) { super(message, cause); }
}

interface Task<R, X extends Exception> { R run() throws X; }

class Safe implements Task<Integer, RuntimeException> { public Integer run() { return 1; } }

class Risky implements Task<String, Failure> {
    public String run() throws Failure { throw new Failure("outer", new Error("inner")); }
}

class Main {
    static <R, X extends Exception> R twice(Task<R, X> task) throws X { task.run(); return task.run(); }

    @SuppressWarnings("unchecked")
    static <X extends Throwable> void sneak(Throwable t) throws X { throw (X) t; }

    static String declared() throws Failure { return twice(new Risky()); }
    static Failure make() { return new Failure("checked", new UnsupportedOperationException()); }

    public static void main(String[] args) {
        System.out.println(twice(new Safe()) + 1);
        sneak(make());
    }
}
