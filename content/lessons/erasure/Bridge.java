interface Step<T> {
    T next(T current);
}

class Shout implements Step<String> {
    public String next(String current) { return current + "!"; }
}

class Main {
    public static void main(String[] args) {
        Step<String> step = new Shout();
        System.out.println(step.next("hey"));
    }
}
