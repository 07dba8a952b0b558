import java.util.Arrays;

public class Main {
    static <T> void fill(T[] array, T value) {
        for (int i = 0; i < array.length; i++)
            array[i] = value;
    }

    public static void main(String args[]) {
        int[][] triangle = new int[4][];
        for (int row = 0; row < triangle.length; row++) {
            triangle[row] = new int[row + 1];
            triangle[row][0] = triangle[row][row] = 1;
            for (int k = 1; k < row; k++) triangle[row][k] = triangle[row - 1][k - 1] + triangle[row - 1][k];
        }
        int last[] = triangle[3].clone(), grid[][] = {{1}, {}, {2, 3,},};
        last[0] = 9;
        System.out.println(Arrays.toString(triangle[3]) + Arrays.toString(last) + grid[2][1]);
        String[][][] cube = new String[2][3][];
        Object any = cube;
        System.out.println((any instanceof Object[][]) + " " + (any instanceof Comparable[][][]) + " " + (any instanceof String[]));
        System.out.println(cube[1][2] + " " + (any instanceof Cloneable) + " " + any.getClass().getName());
        Integer[] numbers = new Integer[2];
        fill(numbers, 1);
        System.out.println(numbers.clone()[1]);
        fill(numbers, 2.5);
    }
}
