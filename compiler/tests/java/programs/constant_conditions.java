class Box<T> { T get() { return null; } }

class Main {
    static final boolean DEBUG = false;
    static final int LEVEL = 2;
    static final String MODE = "fast";
    static final Boolean BOXED = false;
    static boolean mutable = false;
    final boolean perInstance = false;
    Box<String> s;
    Box<Boolean> b;
    Box<Integer> i;

    void flag() { if (DEBUG) s.get().length(); else i.get().intValue(); }
    void arithmetic() { if (LEVEL * 2 > 5) s.get().length(); }
    void strings() { if (MODE == "slow") s.get().length(); }
    void boxedIsNotConstant() { if (BOXED) s.get().length(); }
    void mutableIsNotConstant() { if (mutable) s.get().length(); }
    void instanceConstant() { if (perInstance) s.get().length(); }
    void throughThis() { if (this.perInstance) s.get().length(); }
    void finalLocal() { final boolean on = false; if (on) s.get().length(); }
    void finalVar() { final var on = false; if (on) s.get().length(); }
    void effectivelyFinal() { boolean on = false; if (on) s.get().length(); }
    void leftOfAnd() { if (DEBUG && b.get()) s.get().length(); }
    void rightOfAnd() { if (b.get() && DEBUG) s.get().length(); }
    void leftOfOr() { if (!DEBUG || b.get()) return; s.get().length(); }
    void rightOfOr() { if (b.get() || !DEBUG) return; s.get().length(); }
    void strictAnd() { if (DEBUG & b.get()) s.get().length(); }
    String arm() { return DEBUG ? s.get() : "none"; }
    Object boxedArm() { return DEBUG ? 1 : "none"; }
    void armsOfCondition() { if (b.get() ? DEBUG : false) s.get().length(); }
    void afterReturn() { if (true) return; s.get().length(); }
    void afterBreak() { while (true) { if (!DEBUG) break; s.get().length(); } i.get().intValue(); }
    void once() { do { s.get().length(); if (true) break; } while (b.get()); }
    void step() { for (; b.get(); i.get().intValue()) { s.get().length(); } }
    void deadStep() { for (; b.get(); i.get().intValue()) { return; } }
    void neverEntered() { while (b.get() && false) s.get().length(); }
    void constantSelector() { switch (LEVEL) { case 1: s.get().length(); default: i.get().intValue(); } }
    void division() { if (1 / 0 > 0) s.get().length(); }
    boolean value() { boolean x = false && b.get(); return x || true || b.get(); }
}
