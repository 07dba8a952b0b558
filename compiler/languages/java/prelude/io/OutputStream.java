package java.io;

public abstract class OutputStream implements Closeable, Flushable {
    OutputStream() {}

    public void flush() throws IOException {}
}
