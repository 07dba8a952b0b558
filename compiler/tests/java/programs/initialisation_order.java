class Log {
    static int say(String what) { System.out.println(what); return what.length(); }
}

interface Quiet { int Q = Log.say("Quiet"); }
interface Loud { int L = Log.say("Loud"); default void noise() { } }

class Parent {
    static final int CONSTANT = 6 * 7;
    static int inherited = Log.say("Parent static field");
    static { Log.say("Parent static block"); }
    String label = "parent";
    { Log.say("Parent block"); }

    Parent() { Log.say("Parent()"); show(); }
    void show() { }
}

class Child extends Parent implements Quiet, Loud {
    static final Integer BOXED = 1;
    static { Log.say("Child static block"); }
    String label = "child";
    final int folded = 5;
    int late = Log.say("Child field");

    Child() { this(Log.say("argument")); Log.say("Child()"); }
    Child(int n) { super(); show(); }
    void show() { Log.say(label + " " + super.label + " " + folded + " " + late); }
}

class Singleton {
    static final Singleton INSTANCE = new Singleton();
    static int reset = 0, kept;
    Singleton() { reset++; kept++; }
}

class Counter<T> {
    static int made;
    Counter() { made++; }
}

public class Main {
    static { Log.say("Main"); }

    public static void main(String[] args) {
        Child[] none = new Child[Child.CONSTANT];
        Log.say("nothing yet " + Child.class.getName());
        Log.say("" + Child.inherited);
        Log.say("" + Child.BOXED);
        Parent p = new Child();
        Log.say(p.label + ((Child) p).label + Child.Q);
        Log.say(Singleton.reset + " " + Singleton.kept);
        new Counter<String>();
        new Counter<Integer>();
        Log.say("" + none[0].inherited + Counter.made);
    }
}
