class Animal {
    String name() { return "animal"; }
}

class Dog extends Animal {
    String name() { return "dog"; }
}

class Pen<T extends Animal> {
    T resident;
    Pen(T resident) { this.resident = resident; }
    T release() { return resident; }
    String sign() { return resident.name(); }
}

class Main {
    static <A> A same(A value) { return value; }

    public static void main(String[] args) {
        Pen<Dog> pen = new Pen<>(new Dog());
        Dog dog = pen.release();
        Animal animal = pen.release();
        int age = same(3);
        System.out.println(pen.sign() + " " + age);
    }
}
