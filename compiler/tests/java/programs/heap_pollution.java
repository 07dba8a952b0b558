import java.util.ArrayList;
import java.util.List;

public class Main {
    static void unsafeAdd(List list, Object o) { list.add(o); }

    public static void main(String[] args) {
        List<String> strings = new ArrayList<>();
        strings.add("fine");
        unsafeAdd(strings, 42);
        System.out.println(strings);
        strings.get(1);
        Object o = strings.get(1);
        System.out.println(o);
        System.out.println(strings.get(1) == null);
        System.out.println(strings.get(1) instanceof String);
        for (Object each : strings) System.out.println(each);
        List<Integer> numbers = (List<Integer>) (List<?>) strings;
        System.out.println(numbers.get(0));
        System.out.println("first: " + numbers.get(0));
        for (String each
                : strings) {
            System.out.println(each.length());
        }
    }
}
