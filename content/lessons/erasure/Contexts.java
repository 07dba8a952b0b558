class Animal {}

class Dog extends Animal {}

class Box<T> {
    T value;
    T get() { return value; }
    void set(T next) { value = next; }
}

class Main {
    static void use(Box<Dog> box) {
        box.get();
        Object thing = box.get();
        Animal animal = box.get();
        Dog dog = box.get();
        box.get().hashCode();
        box.set(box.get());
        box.value = box.get();
    }
}
