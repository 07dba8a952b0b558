package java.lang;

public final class System {
    public static final PrintStream out = new PrintStream(false);
    public static final PrintStream err = new PrintStream(true);

    private System() {}

    public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count) {
        ArrayCopy.checked(from, fromIndex, to, toIndex, count);
    }

    public static int identityHashCode(Object object) {
        return object == null ? 0 : Machine.identityOf(object);
    }

    public static String lineSeparator() {
        return "\n";
    }
}
