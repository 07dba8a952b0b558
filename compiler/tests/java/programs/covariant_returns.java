abstract class Shape implements Cloneable {
    abstract Shape scaled(double factor);
    Number area() { return 0; }
    Object[] corners() { return new Object[0]; }
    static Shape unit() { return new Square(1); }
}

class Rectangle extends Shape {
    final double w, h;
    Rectangle(double w, double h) { this.w = w; this.h = h; }
    Rectangle scaled(double f) { return new Rectangle(w * f, h * f); }
    Double area() { return w * h; }
    String[] corners() { return new String[] {"NE", "SE", "SW", "NW"}; }
    @Override public Rectangle clone() { return new Rectangle(w, h); }
}

class Square extends Rectangle {
    Square(double side) { super(side, side); }
    Square scaled(double f) { return new Square(super.scaled(f).w); }
    static Square unit() { return new Square(2); }
}

interface Factory<T> { T make(); }
interface ShapeFactory<S extends Shape> extends Factory<S> { S make(); }
interface SquareFactory extends ShapeFactory<Square> { default Square make() { return Square.unit(); } }
class Workshop implements SquareFactory { }
class Foundry implements ShapeFactory<Rectangle> { public Square make() { return new Square(3); } }

class Main {
    static <T> T make(Factory<? extends T> factory) { return factory.make(); }

    public static void main(String[] args) {
        Shape shape = Shape.unit().scaled(1.5);
        System.out.println(shape.area() + " " + shape.corners().length + " " + shape.getClass());
        System.out.println(make(new Workshop()).area() + make(new Foundry()).clone().area());
        ShapeFactory<?> factory = new Foundry();
        System.out.println(factory.make().area());
    }
}
