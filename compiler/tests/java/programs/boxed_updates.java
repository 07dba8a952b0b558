class Ref<T> {
    T value;
    T[] slots;
    Ref(T value, T[] slots) { this.value = value; this.slots = slots; }
}

class Tally extends Ref<Long> {
    Tally() { super(0L, new Long[] {10L}); }
    long next() { return value++; }
    void twice() { this.value *= 2; super.value += 1; slots[0]--; }
}

class Main {
    static Integer total = 0;
    static int calls;
    static <T> T once(T t) { calls++; return t; }
    static <N extends Integer> int viaBound(N n) { return n * 2 + -n; }

    public static void main(String[] args) {
        Ref<Integer> n = new Ref<>(1, new Integer[] {1, 2});
        n.value += 2;
        int before = n.value++;
        Integer after = --n.value;
        Object shifted = n.value <<= 2L;
        once(n).value -= once(1);
        once(n).slots[once(1)] *= n.value;
        n.slots[0]++;
        total += n.slots[0]-- + ++total;
        System.out.println(before + " " + after + " " + shifted + " " + n.slots[1] + " " + total + " " + calls);

        Ref<Character> c = new Ref<>('a', null);
        Ref<Byte> b = new Ref<>((byte) 127, null);
        Ref<Boolean> flag = new Ref<>(true, null);
        Ref<Double> d = new Ref<>(1.0, null);
        Ref<Object> o = new Ref<>(1, null);
        c.value++;
        ++b.value;
        flag.value &= !flag.value;
        d.value /= n.value;
        o.value += "!";
        System.out.println("" + c.value + b.value + flag.value + d.value + o.value + viaBound(4));

        Tally tally = new Tally();
        tally.next();
        tally.twice();
        System.out.println(tally.next() + " " + tally.slots[0]);
        n.value = null;
        n.value++;
    }
}
