package java.lang;

/**
 * What the rest of the library is built on. Each native method is one of Core's primitives, and the
 * compiler calls the others where the JVM has an instruction.
 */
final class Machine {
    static native void writeOutputBytes(byte[] bytes, int count);

    static native void writeErrorBytes(byte[] bytes, int count);

    static native Class<?> classOf(Object object);

    /** Stays the same for one object, and is the same in every run. */
    static native int identityOf(Object object);

    /** A zeroed array of the same class as this one. The length is not negative. */
    static native Object newArrayLike(Object array, int length);

    /** Checks nothing: both arrays have the same kind of element, and both ranges lie inside. */
    static native void copyRange(Object from, int fromIndex, Object to, int toIndex, int count);

    static native void countBox();

    private static native int traceSize();

    private static native void copyTrace(byte[] into);

    static native double sqrt(double value);

    static native long reinterpret(double value);

    static native double reinterpret(long bits);

    static native int reinterpret(float value);

    static native float reinterpret(int bits);

    // Only in this class are / and % the bare operations, which take neither 0 nor MIN / -1.

    static int divide(int dividend, int divisor) {
        if (divisor == 0) throw divisionByZero();
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    static long divide(long dividend, long divisor) {
        if (divisor == 0) throw divisionByZero();
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    static int remainder(int dividend, int divisor) {
        if (divisor == 0) throw divisionByZero();
        return divisor == -1 ? 0 : dividend % divisor;
    }

    static long remainder(long dividend, long divisor) {
        if (divisor == 0) throw divisionByZero();
        return divisor == -1 ? 0L : dividend % divisor;
    }

    private static ArithmeticException divisionByZero() {
        return new ArithmeticException("/ by zero");
    }

    static boolean isSubtype(Class<?> type, Class<?> target) {
        if (type == target) return true;
        if (target.isInterface) {
            for (Class<?> implemented : type.interfaces) {
                if (implemented == target) return true;
            }
            return false;
        }
        if (target.element != null) {
            return type.element != null && isSubtype(type.element, target.element);
        }
        for (Class<?> above = type.superclass; above != null; above = above.superclass) {
            if (above == target) return true;
        }
        return false;
    }

    static boolean isInstance(Object value, Class<?> target) {
        return value != null && isSubtype(classOf(value), target);
    }

    static void checkCast(Object value, Class<?> target) {
        if (value == null) return;
        Class<?> type = classOf(value);
        if (type != target && !isSubtype(type, target)) throw badCast(value, target);
    }

    private static ClassCastException badCast(Object value, Class<?> target) {
        return new ClassCastException(
                "class " + nameOf(value) + " cannot be cast to class " + target.getName());
    }

    static void checkStore(Object array, Object value) {
        Class<?> element = classOf(array).element;
        if (element == Object.class || value == null || isSubtype(classOf(value), element)) return;
        throw new ArrayStoreException(nameOf(value));
    }

    static long interfaceTable(Object receiver, Class<?> wanted) {
        Class<?> type = classOf(receiver);
        Class<?>[] interfaces = type.interfaces;
        for (int index = 0; index < interfaces.length; index++) {
            if (interfaces[index] == wanted) return type.tables[index];
        }
        throw lacking(receiver, wanted);
    }

    private static Error lacking(Object receiver, Class<?> wanted) {
        return new IncompatibleClassChangeError(
                "Class " + nameOf(receiver) + " does not implement the requested interface "
                        + wanted.getName());
    }

    private static String nameOf(Object value) {
        return classOf(value).getName();
    }

    static void nullFault() {
        throw new NullPointerException();
    }

    static void indexFault(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }

    static void lengthFault(int length) {
        throw new NegativeArraySizeException("" + length);
    }

    /** A line for each call of the program's that is under way, innermost first. */
    static byte[] trace() {
        byte[] lines = new byte[traceSize()];
        copyTrace(lines);
        return lines;
    }

    /** Nothing is ever caught, so this only reports. The caller then ends the run. */
    static void raise(Throwable thrown) {
        if (thrown == null) throw new NullPointerException();
        System.err.print("Exception in thread \"main\" ");
        byte[] enclosing = new byte[0];
        if (!(thrown instanceof Error)) {
            byte[] lines = trace();
            int outside = afterInitializer(lines);
            if (outside >= 0) {
                enclosing = new byte[lines.length - outside];
                copyRange(lines, outside, enclosing, 0, enclosing.length);
                report("java.lang.ExceptionInInitializerError", enclosing, new byte[0]);
                System.err.print("Caused by: ");
            }
        }
        for (Throwable next = thrown; next != null; next = next.getCause()) {
            if (next != thrown) System.err.print("Caused by: ");
            report(next.toString(), next.trace, enclosing);
            enclosing = next.trace;
        }
    }

    /** Where the line of the innermost static initialiser ends, or -1. No other name has "<c". */
    private static int afterInitializer(byte[] lines) {
        boolean isInitializer = false;
        for (int index = 1; index < lines.length; index++) {
            if (lines[index - 1] == '<' && lines[index] == 'c') isInitializer = true;
            if (isInitializer && lines[index] == '\n') return index + 1;
        }
        return -1;
    }

    /** The outer frames that a cause shares with what it caused are only counted. */
    private static void report(String heading, byte[] lines, byte[] enclosing) {
        int shown = lines.length;
        int shared = 0;
        for (int back = 1; back <= lines.length && back <= enclosing.length; back++) {
            int index = lines.length - back;
            if (lines[index] != enclosing[enclosing.length - back]) break;
            if (lines[index] == '\t') {
                shown = index;
                shared++;
            }
        }
        System.err.print(heading + "\n");
        writeErrorBytes(lines, shown);
        if (shared > 0) System.err.print("\t... " + shared + " more\n");
    }
}
