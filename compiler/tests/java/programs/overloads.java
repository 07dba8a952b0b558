import java.util.*;

class Animal { String meet(Animal a) { return "animal meets animal"; } }
class Dog extends Animal {
    String meet(Animal a) { return "dog meets animal"; }
    String meet(Dog d) { return "dog meets dog"; }
    public boolean equals(Dog other) { return true; }
}

public class Main {
    static String f(long x) { return "long"; }
    static String f(Integer x) { return "Integer"; }
    static String f(Object x) { return "Object"; }
    static String f(int... x) { return "int..."; }

    static String g(Object o) { return "Object"; }
    static String g(String s) { return "String"; }
    static String g(Collection<?> c) { return "Collection"; }
    static <T extends Number> String g(T n) { return "T extends Number"; }

    static String h(Object o) { return "Object"; }
    static String h(double[] a) { return "double[]"; }

    static <T> String viaUnbounded(T t) { return g(t); }
    static <T extends List<?>> String viaBounded(T t) { return g(t); }
    static <T> T any() { return null; }

    public static void main(String[] args) {
        byte b = 1;
        Short s = 2;
        System.out.println(f(b) + f('c') + f(s) + f(1.0) + f(Integer.valueOf(1)) + f() + f(1, 2));
        System.out.println(g("s") + g(1) + g('c') + g(new ArrayList<String>()));
        System.out.println(viaUnbounded("s") + viaBounded(List.of()) + h(null) + h(any()));
        Animal a = new Dog();
        Dog d = new Dog();
        System.out.println(a.meet(d) + ", " + d.meet(a) + ", " + d.meet(d));
        System.out.println(d.equals(new Dog()) + " " + a.equals(d));
        List<Integer> list = new ArrayList<>(Arrays.asList(10, 20, 0, 1));
        list.remove(1);
        list.remove(Integer.valueOf(1));
        Collection<Integer> collection = list;
        collection.remove(0);
        System.out.println(list);
        char c = 'x';
        int zero = 0;
        System.out.print(true ? c : 0);
        System.out.print(false ? zero : c);
        System.out.println(new char[] {'o', 'k'});
    }
}
