interface Shape {
    int area();
}

class Square implements Shape {
    int side = 3;
    public int area() { return side * side; }
}

class Oblong implements Shape {
    int width = 2, height = 5;
    public int area() { return width * height; }
}

class Main {
    static int areaOf(Shape shape) { return shape.area(); }

    public static void main(String[] args) {
        Shape[] shapes = { new Square(), new Oblong(), new Square() };
        int total = 0;
        for (Shape shape : shapes) total += areaOf(shape);
        System.out.println(total);
    }
}
