package java.io;

public class FilterOutputStream extends OutputStream {
    FilterOutputStream() {}

    public void flush() throws IOException {}
}
