class Node<T> {
    public T data;
    public Node(T data) { this.data = data; }

    public void setData(T data) {
        System.out.println("Node.setData");
        this.data = data;
    }
}

class Counter
        extends Node<Integer> {
    public Counter(Integer data) { super(data); }

    @Override
    public void setData(Integer data) {
        System.out.println("Counter.setData");
        super.setData(data);
    }
}

public class Main {
    public static void main(String[] args) {
        Counter counter = new Counter(5);
        Node node = counter;
        node.setData(6);
        int six = counter.data;
        node.data = "through the field";
        System.out.println(counter.data);
        node.setData("through the bridge");
    }
}
