import java.util.Iterator;
import java.util.NoSuchElementException;

public class Main {
    interface Stack<E> extends Iterable<E> {
        void push(E item);
        E pop();
        int size();
        default boolean isEmpty() { return size() == 0; }
    }

    static class LinkedStack<E> implements Stack<E> {
        private static class Node<E> {
            private final E item;
            private final Node<E> next;

            private Node(E item, Node<E> next) {
                this.item = item;
                this.next = next;
            }
        }

        private static class Walk<E> implements Iterator<E> {
            private Node<E> current;

            Walk(Node<E> first) { current = first; }

            @Override public boolean hasNext() { return current != null; }

            @Override
            public E next() {
                E item = current.item;
                current = current.next;
                return item;
            }
        }

        private Node<E> top;
        private int n;

        public void push(E item) { top = new Node<>(item, top); n++; }

        public E pop() {
            if (isEmpty()) throw new NoSuchElementException("Stack underflow");
            E item = top.item;
            top = top.next;
            n--;
            return item;
        }

        public int size() { return n; }

        public Iterator<E> iterator() { return new Walk<E>(top); }

        @Override
        public String toString() {
            StringBuilder s = new StringBuilder();
            for (E item : this) s.append(item).append(' ');
            return s.toString();
        }
    }

    static double evaluate(String[] tokens) {
        Stack<String> operators = new LinkedStack<>();
        Stack<Double> values = new LinkedStack<Double>();
        for (String token : tokens) {
            switch (token) {
                case "(":
                    break;
                case "+": case "*": case "-":
                    operators.push(token);
                    break;
                case ")":
                    String op = operators.pop();
                    double v = values.pop();
                    if (op.equals("+")) v = values.pop() + v;
                    else if (op.equals("-")) v = values.pop() - v;
                    else v *= values.pop();
                    values.push(v);
                    break;
                default:
                    values.push((double) Integer.parseInt(token));
            }
        }
        System.out.println(values);
        return values.pop();
    }

    public static void main(String[] args) {
        System.out.println(evaluate(new String[] {"(", "1", "+", "(", "5", "*", "20", ")", ")"}));
        evaluate(new String[] {"1", ")"});
    }
}
