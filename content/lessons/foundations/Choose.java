class Animal {}

class Dog extends Animal {
    String bark() { return "woof"; }
}

class Main {
    static Animal either(boolean first, Animal a, Animal b) { return first ? a : b; }

    static <T> T choose(boolean first, T a, T b) { return first ? a : b; }

    public static void main(String[] args) {
        Dog rex = (Dog) either(true, new Dog(), new Dog());
        Dog fido = choose(true, new Dog(), new Dog());
        System.out.println(rex.bark() + " " + fido.bark());
    }
}
