import java.util.ArrayList;
import java.util.List;

abstract class Subject<S extends Subject<S, O, A>, O extends Observer<S, O, A>, A> {
    private final List<O> observers = new ArrayList<>();
    void subscribe(O observer) { observers.add(observer); }
    protected abstract S self();
    protected void publish(A news) { for (O observer : observers) observer.update(self(), news); }
}

interface Observer<S extends Subject<S, O, A>, O extends Observer<S, O, A>, A> {
    void update(S subject, A news);
}

class Thermometer extends Subject<Thermometer, Display, Double> {
    protected Thermometer self() { return this; }
    void read(double degrees) { publish(degrees); }
}

class Display implements Observer<Thermometer, Display, Double> {
    public void update(Thermometer source, Double degrees) {
        System.out.println(Math.round(degrees * 9 / 5 + 32) + "F");
        if (degrees > 30) source.subscribe(new Display());
    }
}

class Main {
    public static void main(String[] args) {
        Thermometer thermometer = new Thermometer();
        thermometer.subscribe(new Display());
        thermometer.read(21.5);
        thermometer.read(35);
    }
}
