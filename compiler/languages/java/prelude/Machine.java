package java.lang;

/** What the rest of the library is built on. Each native method is one of Core's primitives. */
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

    static native double sqrt(double value);

    static native long reinterpret(double value);

    static native double reinterpret(long bits);

    static native int reinterpret(float value);

    static native float reinterpret(int bits);
}
