package java.lang;

/** The compiler lays out one of these for each type, and fills in its fields. */
public final class Class<T> implements java.io.Serializable, java.lang.constant.Constable {
    private String name;
    private String simpleName;
    boolean isInterface;
    Class<? super T> superclass;
    Class<?>[] interfaces;
    long[] tables;
    Class<?> element;
    private int elementSize;
    /** A strategy may give each instantiation a class of its own, below this one. */
    Class<?> declared;

    private Class() {}

    public String getName() {
        return name;
    }

    public String getSimpleName() {
        return simpleName;
    }

    public boolean isInterface() {
        return isInterface;
    }

    public boolean isArray() {
        return element != null;
    }

    public boolean isPrimitive() {
        return superclass == null && (Class<?>) this != Object.class;
    }

    public Class<? super T> getSuperclass() {
        if (isInterface) return null;
        return superclass;
    }

    public Class<?> getComponentType() {
        return element;
    }

    public boolean isAssignableFrom(Class<?> other) {
        if (other == null) throw new NullPointerException();
        return Machine.isSubtype(other, this);
    }

    public boolean isInstance(Object object) {
        return Machine.isInstance(object, this);
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + name);
    }

    @Override
    public String toString() {
        if (isPrimitive()) return name;
        return (isInterface ? "interface " : "class ") + name;
    }
}
