interface Handler<E> { String handle(E event); }
interface Named { CharSequence name(); }
interface Labelled { Comparable<String> name(); }

abstract class Base<E extends CharSequence> implements Handler<E> {
    public abstract String handle(E event);
}

abstract class Silent<E extends CharSequence> implements Handler<E> { }

class Shout extends Base<String> implements Named, Labelled {
    public String handle(String event) { return event.toUpperCase(); }
    public String handle(Integer overload) { return "overload"; }
    public String name() { return "shout"; }
}

class Whisper extends Silent<String> {
    public String handle(String event) { return event.toLowerCase(); }
}

class Plain { public String handle(Integer code) { return "code " + code; } }
class Adapted extends Plain implements Handler<Integer> { }
class Refined extends Adapted { public String handle(Integer code) { return "refined " + super.handle(code); } }
class Idle extends Refined { }

class Generic<T> { public String handle(T t) { return "generic " + t; } }
interface TextHandler { String handle(String text); }
class Narrowed extends Generic<String> implements TextHandler { }

class Hidden { public int size() { return 1; } public final int fixed() { return 2; } int local() { return 3; } }

public class Main extends Hidden {
    static <E> void fire(Handler<? super E> handler, E event) { System.out.println(handler.handle(event)); }

    public static void main(String[] args) {
        fire(new Shout(), "Hello");
        fire(new Whisper(), "Hello");
        fire(new Adapted(), 1);
        fire(new Idle(), 2);
        TextHandler text = new Narrowed();
        Named named = new Shout();
        Labelled labelled = new Shout();
        System.out.println(text.handle("t") + named.name().length() + labelled.name().compareTo("s"));
        System.out.println(new Main().size());
        Handler raw = new Shout();
        raw.handle(3);
    }
}
