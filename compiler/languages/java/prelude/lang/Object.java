package java.lang;

public class Object {
    public Object() {}

    public final Class<?> getClass() {
        return Machine.classOf(this).declared;
    }

    public int hashCode() {
        return Machine.identityOf(this);
    }

    public boolean equals(Object other) {
        return this == other;
    }

    /** A program may override it. A call of this one is refused before it is compiled. */
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException(getClass().getName());
    }

    public String toString() {
        return getClass().getName() + "@" + Digits.unsigned(hashCode() & 0xffffffffL, 4);
    }
}
