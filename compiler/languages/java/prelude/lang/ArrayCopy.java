package java.lang;

/** Copying between arrays, with the JVM's checks and their messages. */
final class ArrayCopy {
    static void checked(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (from == null || to == null) throw new NullPointerException();
        String kind = kindOf(from, "source");
        String toKind = kindOf(to, "destination");
        if (kind != toKind) throw mismatch(kind, toKind);
        if (fromIndex < 0) throw outside("source index " + fromIndex, kind, from);
        if (toIndex < 0) throw outside("destination index " + toIndex, kind, to);
        if (count < 0) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
        }
        long fromEnd = (long) fromIndex + count;
        long toEnd = (long) toIndex + count;
        if (fromEnd > lengthOf(from)) throw outside("last source index " + fromEnd, kind, from);
        if (toEnd > lengthOf(to)) throw outside("last destination index " + toEnd, kind, to);
        if (from instanceof Object[]) {
            references((Object[]) from, fromIndex, (Object[]) to, toIndex, count);
        } else {
            Machine.copyRange(from, fromIndex, to, toIndex, count);
        }
    }

    /** Both ranges lie inside their arrays. */
    static void references(Object[] from, int fromIndex, Object[] to, int toIndex, int count) {
        if (from.getClass() != to.getClass()) {
            Class<?> wanted = to.getClass().getComponentType();
            for (int i = 0; i < count; i++) {
                Object element = from[fromIndex + i];
                if (element != null && !wanted.isInstance(element)) {
                    throw unstorable(from.getClass().getComponentType(), wanted);
                }
            }
        }
        Machine.copyRange(from, fromIndex, to, toIndex, count);
    }

    /** An `Object[]` of the given length that starts with as many of the elements as fit. */
    static Object[] resized(Object[] elements, int length) {
        Object[] copy = new Object[length];
        int count = length < elements.length ? length : elements.length;
        Machine.copyRange(elements, 0, copy, 0, count);
        return copy;
    }

    /** What `toArray(T[])` does for a list that is backed by an array. */
    static <T> T[] into(T[] target, Object[] elements, int count) {
        if (target.length < count) target = (T[]) Machine.newArrayLike(target, count);
        references(elements, 0, target, 0, count);
        if (target.length > count) target[count] = null;
        return target;
    }

    private static ArrayStoreException unstorable(Class<?> given, Class<?> wanted) {
        if (!given.isAssignableFrom(wanted)) return mismatch(given.getName(), wanted.getName());
        return new ArrayStoreException(
                "arraycopy: element type mismatch: can not cast one of the elements of "
                        + given.getName() + "[] to the type of the destination array, "
                        + wanted.getName());
    }

    private static ArrayStoreException mismatch(String from, String to) {
        return new ArrayStoreException(
                "arraycopy: type mismatch: can not copy " + from + "[] into " + to + "[]");
    }

    private static ArrayIndexOutOfBoundsException outside(String index, String kind, Object array) {
        return new ArrayIndexOutOfBoundsException(
                "arraycopy: " + index + " out of bounds for " + kind + "[" + lengthOf(array) + "]");
    }

    private static String kindOf(Object array, String role) {
        if (array instanceof Object[]) return "object array";
        if (array instanceof int[]) return "int";
        if (array instanceof long[]) return "long";
        if (array instanceof double[]) return "double";
        if (array instanceof float[]) return "float";
        if (array instanceof char[]) return "char";
        if (array instanceof short[]) return "short";
        if (array instanceof byte[]) return "byte";
        if (array instanceof boolean[]) return "boolean";
        throw new ArrayStoreException(
                "arraycopy: " + role + " type " + array.getClass().getName() + " is not an array");
    }

    private static int lengthOf(Object array) {
        if (array instanceof Object[]) return ((Object[]) array).length;
        if (array instanceof int[]) return ((int[]) array).length;
        if (array instanceof long[]) return ((long[]) array).length;
        if (array instanceof double[]) return ((double[]) array).length;
        if (array instanceof float[]) return ((float[]) array).length;
        if (array instanceof char[]) return ((char[]) array).length;
        if (array instanceof short[]) return ((short[]) array).length;
        if (array instanceof byte[]) return ((byte[]) array).length;
        return ((boolean[]) array).length;
    }
}
