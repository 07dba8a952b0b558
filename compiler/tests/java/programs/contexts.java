// What each context needs of a value whose declared type is a type variable.
import java.util.ArrayList;
import java.util.List;

class Animal { int legs() { return 4; } }
class Dog extends Animal { }
class Cat extends Animal { }
interface A { void a(); }
interface B { void b(); }

class Box<T> {
    T value;
    T get() { return value; }
    void set(T next) { value = next; }
}
class Pen<T extends Animal> { T get() { return null; } }
class Shelf<T> { T[] items; }

class Main {
    static Box<Dog> b;
    static Box<Cat> cat;
    static Box<Object> any;
    static Box<String> s;
    static Box<Integer> i;
    static Pen<Dog> p;
    static Shelf<String> shelf;
    static List<Dog> dogs = new ArrayList<>();
    static List<Integer> numbers = new ArrayList<>();
    static boolean c;

    static <T> T id(T x) { return x; }
    static <T> void two(T x, T y) { }
    static <U extends B> void takesB(U u) { }
    static void takesObject(Object o) { }
    static void takesAnimal(Animal a) { }

    void statement() { b.get(); }
    void variableExact() { Dog x = b.get(); }
    void variableSuper() { Animal x = b.get(); }
    void variableObject() { Object x = b.get(); }
    void variableBound() { Animal x = p.get(); }
    Animal returned() { return b.get(); }
    void parameterObject() { takesObject(b.get()); }
    void parameterAnimal() { takesAnimal(b.get()); }
    void parameterT() { b.set(b.get()); }
    void parameterTOfObject() { any.set(b.get()); }
    void genericArgument() { id(b.get()); }
    void genericArgumentAssigned() { Animal a = id(b.get()); }
    void commonSuperclass() { two(b.get(), cat.get()); }
    void commonInterfaces() { two(s.get(), i.get()); }
    void fieldWrite() { b.value = b.get(); }
    void fieldRead() { Object o = b.value; Dog d = b.value; }
    void receiverOfObjectMethod() { b.get().hashCode(); }
    void receiverWithBound() { p.get().legs(); }
    String concatenatedString() { return "" + s.get(); }
    String concatenatedOthers() { return "" + b.get() + i.get(); }
    void armsToAnimal() { Animal a = c ? b.get() : cat.get(); }
    void armsToObject() { Object o = c ? b.get() : cat.get(); }
    void wrapperArms() { Object o = c ? i.get() : i.get(); }
    void wrapperAndPrimitiveArms() { Object o = c ? i.get() : 0; }
    void switchArms(int k) { Object o = switch (k) { case 0 -> s.get(); default -> s.get(); }; }
    void loopExact() { for (Dog d : dogs) { } }
    void loopSuper() { for (Animal a : dogs) { } }
    void loopObject() { for (Object o : dogs) { } }
    void loopPrimitive() { for (int n : numbers) { } }
    boolean identity() { return b.get() == b.get(); }
    boolean test() { return b.get() instanceof Animal; }
    boolean equalsNumber() { return i.get() == 1; }
    boolean less() { return i.get() < i.get(); }
    void widened() { long x = i.get(); }
    void writtenExact() { Object o = (Dog) b.get(); }
    void writtenObject() { Object o = (Object) b.get(); }
    <T> T writtenUnbounded(Object o) { return (T) o; }
    <T extends Animal> T writtenBounded(Object o) { return (T) o; }
    void element() { Object o = shelf.items[0]; }
    <T> T returnUnbounded(Box<T> box) { return box.get(); }
    <T extends Animal> T returnBounded(Box<T> box) { return box.get(); }
    <T extends A & B> void firstBound(T x) { x.a(); }
    <T extends A & B> void secondBound(T x) { x.b(); }
    <T extends A & B> void secondBoundOfResult(Box<T> box) { box.get().b(); }
    <T extends A & B> void passedToSecondBound(T x) { takesB(x); }
    void boundedWildcard(Box<? extends Animal> box) { box.get().hashCode(); }
    void unboundedWildcard(Box<?> box) { box.get().hashCode(); }

    void compound() { i.value += 1; }
    void prefix() { ++i.value; }
    void postfix() { i.value++; }
    void appended() { s.value += "a"; }
    void never() { if (false) { Dog d = b.get(); } }
    void neverByArithmetic() { if (1 > 2) { Dog d = b.get(); } }
}
