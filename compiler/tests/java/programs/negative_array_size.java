class Matrix<T extends Number> {
    private final Number[][] cells;

    Matrix(int rows, int columns) { cells = new Number[rows][columns]; }
    Matrix<T> set(int r, int c, T value) { cells[r][c] = value; return this; }
    T get(int r, int c) { return (T) cells[r][c]; }
    Matrix<T> minor() { return new Matrix<>(cells.length - 1, cells[0].length - 2); }

    public static void main(String[] args) {
        Matrix<Float> m = new Matrix<Float>(2, 1).set(1, 0, 1.5f);
        double widened = m.get(1, 0);
        System.out.println(widened + " " + m.get(0, 0));
        m.minor();
    }
}
