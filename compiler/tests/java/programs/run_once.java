// Every instruction here runs exactly once, and no boxed value is in a wrapper's cache. So a run
// executes as many casts, and allocates as many boxes, as javac writes.
interface Sink<T> { void put(T x); }

class Meter implements Sink<Long> {
    long total;
    public void put(Long x) { total += x; }
}

class Cell<T> {
    T value;
    T[] all;
}

class Main {
    public static void main(String[] args) {
        Meter meter = new Meter();
        Sink<Long> sink = meter;
        sink.put(1000L);
        Cell<Integer> cell = new Cell<>();
        cell.value = 500;
        cell.value++;
        cell.all = new Integer[] {cell.value, 600};
        cell.all[1] += cell.all[0];
        Cell<Double> real = new Cell<>();
        real.value = 0.5;
        Cell<String> absent = new Cell<>();
        String nothing = absent.value;
        Number number = (Number) (Object) real.value;
        System.out.println(meter.total + cell.all[1] + " " + number + " " + nothing);
    }
}
