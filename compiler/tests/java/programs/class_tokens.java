import java.util.HashMap;
import java.util.Map;

class Registry {
    private final Map<Class<?>, Object> values = new HashMap<>();

    <T> void put(Class<T> type, T value) { values.put(type, value); }
    <T> T get(Class<T> type) { return type.cast(values.get(type)); }
    @SuppressWarnings("unchecked") <T> T guess(Class<?> type) { return (T) values.get(type); }
}

class Main {
    static <T> int count(Object[] items, Class<? extends T> type) {
        int n = 0;
        for (Object item : items) if (type.isInstance(item)) ++n;
        return n;
    }

    public static void main(String[] args) {
        Registry registry = new Registry();
        registry.put(String.class, "Java");
        registry.put(Integer.class, 0xcafebabe);
        registry.put(int[].class, new int[] {4});
        int number = registry.get(Integer.class);
        System.out.println(registry.get(String.class).length() + " " + number);
        System.out.println(registry.get(int[].class)[0]);
        System.out.println(count(new Object[] {1, 2.0, "3", null}, Number.class));
        Class<? extends Registry> type = registry.getClass();
        System.out.println(type.getName() + " " + String[].class.getSimpleName() + " " + Map.class);
        long sure = registry.<Integer>guess(Integer.class);
        int inferred = registry.guess(Integer.class);
        Object harmless = registry.<Integer>guess(String.class);
        System.out.println(sure + " " + inferred + " " + harmless);
        double wrong = registry.guess(Integer.class);
    }
}
