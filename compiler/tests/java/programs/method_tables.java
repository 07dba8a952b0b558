public class Main {
    interface Top { default String who() { return "Top"; } String must(); }
    interface Left extends Top { default String who() { return "Left"; } }
    interface Right extends Top { String toString(); }
    interface Again extends Left { String who(); }
    interface Other { String must(); }

    static class Plain { public String must() { return "Plain"; } public String toString() { return "plain"; } }
    static class Diamond extends Plain implements Right, Left, Other {}
    static class OnlyRight extends Plain implements Right {}
    static class Later extends OnlyRight implements Left {}
    abstract static class Half implements Again { public String twice() { return who() + must(); } }
    static class Whole extends Half {
        public String who() { return "Whole"; }
        public String must() { return "!"; }
    }
    static class Secretive { private String hidden() { return "outer"; } String ask() { return hidden(); } }
    static class Shadowing extends Secretive { String hidden() { return "inner"; } }
    static class NeverMade extends Plain { public String must() { return "never"; } }

    interface Wide { double mix(int a, double b, long c, float d, byte e, char f, short g, boolean h, Object i, long j); }
    static class Mixer implements Wide {
        public double mix(int a, double b, long c, float d, byte e, char f, short g, boolean h, Object i, long j) {
            return h && i != null ? a + b + c + d + e + f + g + j : 0;
        }
    }

    public static void main(String[] args) {
        for (Top top : new Top[] {new Diamond(), new OnlyRight(), new Later(), new Whole()}) {
            System.out.println(top.who() + " " + top.must());
        }
        Right right = new Diamond();
        System.out.println(right.toString() + " " + ((Other) right).must() + " " + right.equals(right));
        Half half = new Whole();
        System.out.println(half.twice() + " " + half.who());
        System.out.println(new Shadowing().ask() + " " + new Shadowing().hidden());
        Wide wide = new Mixer();
        System.out.println(wide.mix(1, 0.5, 1L << 40, 0.25f, (byte) -3, '\uffff', (short) -7, true, wide, 9));
        Top nothing = null;
        nothing.who();
    }
}
