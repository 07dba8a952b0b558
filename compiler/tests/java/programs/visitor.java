interface Visitor<R> {
    R number(int value);
    R sum(Expr left, Expr right);
    R negation(Expr operand);
}

abstract class Expr {
    abstract <R> R accept(Visitor<R> visitor);

    static Expr of(int n) { return new Num(n); }
    Expr plus(Expr other) { return new Sum(this, other); }

    static class Num extends Expr {
        final int value;
        Num(int value) { this.value = value; }
        <R> R accept(Visitor<R> v) { return v.number(value); }
    }

    static class Sum extends Expr {
        final Expr left, right;
        Sum(Expr left, Expr right) { this.left = left; this.right = right; }
        <T> T accept(Visitor<T> v) { return v.sum(left, right); }
    }

    static class Neg extends Expr {
        final Expr operand;
        Neg(Expr operand) { this.operand = operand; }
        @Override <R> R accept(Visitor<R> v) { return v.negation(operand); }
    }
}

class Evaluate implements Visitor<Integer> {
    public Integer number(int value) { return value; }
    public Integer sum(Expr l, Expr r) { return l.accept(this) + r.accept(this); }
    public Integer negation(Expr e) { return -e.accept(this); }
}

class Show implements Visitor<String> {
    public String number(int value) { return String.valueOf(value); }
    public String sum(Expr l, Expr r) { return "(" + l.accept(this) + " + " + r.accept(this) + ")"; }
    public String negation(Expr e) { return '-' + e.accept(this); }
}

class Count implements Visitor<Void> {
    int leaves;
    public Void number(int value) { leaves++; return null; }
    public Void sum(Expr l, Expr r) { l.accept(this); return r.accept(this); }
    public Void negation(Expr e) { return e.accept(this); }
}

class Main {
    public static void main(String[] args) {
        Expr e = Expr.of(100).plus(new Expr.Neg(Expr.of(2).plus(Expr.of(300))));
        System.out.println(e.accept(new Show()) + " = " + e.accept(new Evaluate()));
        Count count = new Count();
        e.accept(count);
        System.out.println(count.leaves);
        System.out.println(e.accept(new Evaluate()));
        System.out.println(e.accept(new Show()));
    }
}
