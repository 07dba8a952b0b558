package java.lang;

public class Throwable implements Serializable {
    final byte[] trace = Machine.trace();
    private final String message;
    private final Throwable cause;

    public Throwable() {
        this(null, null);
    }

    public Throwable(String message) {
        this(message, null);
    }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public String toString() {
        String name = getClass().getName();
        String detail = getLocalizedMessage();
        return detail == null ? name : name + ": " + detail;
    }
}
