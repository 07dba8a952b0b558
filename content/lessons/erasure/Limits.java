import java.util.List;

class Limits<T> {
    List<int> numbers;

    T[] makeArray() { return new T[8]; }

    boolean holdsText(Object o) { return o instanceof List<String>; }

    void print(List<String> words) {}
    void print(List<Integer> counts) {}
}
