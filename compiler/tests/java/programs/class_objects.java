import java.io.Serializable;
import java.util.*;

public class Main {
    interface Named {}
    interface Pet extends Named {}
    static class Animal {}
    static class Dog extends Animal implements Pet {}
    static class Puppy extends Dog {}

    public static void main(String[] args) {
        Class<?>[] classes = {
            Object.class, Named.class, Pet.class, Animal.class, Dog.class, Puppy.class,
            Cloneable.class, Serializable.class, String.class, Map.Entry.class, int[].class.getComponentType(),
            Object[].class, Named[].class, Puppy[].class, Dog[][].class, Cloneable[].class,
            int[].class, long[].class, boolean[][].class, char[].class, byte[].class,
            short[].class, float[].class, double[].class,
        };
        for (Class<?> type : classes) {
            System.out.println(type + " " + type.getSimpleName() + " " + type.getSuperclass() + " "
                    + type.getComponentType() + " " + type.isInterface() + " " + type.isArray()
                    + " " + type.isPrimitive());
            String row = "";
            for (Class<?> other : classes) row += type.isAssignableFrom(other) ? "x" : ".";
            System.out.println(row);
        }
        Object[] values = {null, "", new Puppy(), new int[0], new int[1][1], new Dog[0], int[].class.getComponentType()};
        for (Object value : values) {
            System.out.println((value instanceof Named) + " " + (value instanceof Animal) + " "
                    + (value instanceof Object[]) + " " + (value instanceof Pet[]) + " "
                    + (value instanceof int[]) + " " + (value instanceof Serializable) + " "
                    + (value instanceof Cloneable) + " " + Dog.class.isInstance(value));
        }
        System.out.println(values.getClass() == Object[].class);
        System.out.println(values[3].equals(values[3]) + " " + values[3].equals(values[4]));
        System.out.println(values[3].toString().startsWith("[I@"));
        System.out.println(Dog.class.getName() == new Dog().getClass().getName());
        Dog.class.cast(values[1]);
    }
}
