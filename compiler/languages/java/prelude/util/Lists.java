package java.util;

/** The checks and searches that the collections share. */
final class Lists {
    /** Unlike `Objects.equals`, this calls `equals` even on the very same object. */
    static boolean matches(Object wanted, Object element) {
        return wanted == null ? element == null : wanted.equals(element);
    }

    static int indexOf(Object wanted, Object[] elements, int size) {
        for (int i = 0; i < size; i++) {
            if (matches(wanted, elements[i])) return i;
        }
        return -1;
    }

    /** Whether a list holds the same as the first `size` elements of an array. */
    static boolean holdsSame(Object[] elements, int size, List<?> other) {
        Iterator<?> others = other.iterator();
        for (int i = 0; i < size; i++) {
            if (!others.hasNext() || !Objects.equals(elements[i], others.next())) return false;
        }
        return !others.hasNext();
    }

    static <T> T[] drain(Iterator<?> elements, int size, T[] target) {
        if (target.length < size) target = (T[]) Machine.newArrayLike(target, size);
        int count = 0;
        while (elements.hasNext()) {
            if (count == size) throw Unsupported.feature("a collection with more than its size");
            target[count++] = (T) elements.next();
        }
        if (count < size) throw Unsupported.feature("a collection with less than its size");
        if (target.length > size) target[size] = null;
        return target;
    }

    static void checkIndex(long index, long length) {
        if (index >= 0 && index < length) return;
        throw new IndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }

    /** A position lies between elements, so it may equal the size. */
    static void checkPosition(int position, int size) {
        if (position < 0 || position > size) throw outside(position, size);
    }

    static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void checkRange(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
    }

    static void checkUnchanged(int changes, int expected) {
        if (changes != expected) throw new ConcurrentModificationException();
    }
}
