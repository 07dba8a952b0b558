package java.lang;

public class NullPointerException extends RuntimeException {
    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }

    /** The JVM's also describes the expression that was null. */
    public String getMessage() {
        return super.getMessage();
    }
}
