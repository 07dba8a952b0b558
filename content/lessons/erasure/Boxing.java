import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>();
        for (int n = 0; n < 1000; n++) numbers.add(n);
        int total = 0;
        for (int n : numbers) total += n;
        System.out.println(total);
    }
}
