package java.lang;

public class Object {
    public Object() {}

    public final Class<?> getClass() {
        return Machine.classOf(this);
    }

    public int hashCode() {
        return Machine.identityOf(this);
    }

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + "@" + Digits.unsigned(hashCode() & 0xffffffffL, 4);
    }
}
