public class Main {
    interface Speaker { String speak(); }
    static class Dog implements Speaker { public String speak() { return "woof"; } }

    static class Choir<T extends Object & Speaker> {
        T[] members;

        void sing() {
            for (Speaker member : members) System.out.println(member.speak());
        }
    }

    public static void main(String[] args) {
        Choir choir = new Choir<Dog>();
        choir.members = new Object[] {new Dog(), "no speaker"};
        choir.sing();
    }
}
