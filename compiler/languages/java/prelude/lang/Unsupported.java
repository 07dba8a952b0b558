package java.lang;

/** Stops a run at the point where this library could only guess what the real one does. */
final class Unsupported {
    static UnsupportedOperationException feature(String what) {
        return new UnsupportedOperationException(
                "Specimen's Java library does not support " + what);
    }
}
