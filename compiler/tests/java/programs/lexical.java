/** A comment with "quotes", and a star *. */
package edu.example.generics;

import java.util.List;;

@SuppressWarnings(value = "all")
public final strictfp class Main extends java.lang.Object {
    private static volatile transient int $count_1, größe = 0x1p3 > 7 ? 1 : 0;
    ;
    @Deprecated(since = "1")
    static <T> List<List<T>> wrap(final java.util.List<T> list) { return List.<List<T>>of(list); }
    static int[] row()[] { return new int[][] {{1}}; }

    static public void main(final String... args) throws Exception {
        int var = 1, record = 2, sealed = var+++record, to = - -sealed;
        System.out.println(var + " " + to + größe + $count_1 + row()[0][0] + (var) + (int) +1.5);
        System.out.println("tab\t\"q\" \\ \101\0601 \u00e9 \s😀".length() + " " + '\'' + '\u0041' + (int) '\n');
        System.out.println(1_000e-3 + " " + .5f + " " + 5.d + " " + 0xFFl + " " + -2147483648 + " " + 0x80000000);
        System.out.println("""
            text
              block "quoted" \
            joined
            """);
        List<List<List<String>>>nested = wrap(List.of(List.of("x")));
        boolean compared = var < record == record > var;
        System.out.println(nested./* here */get(0).get(0).get(0) + compared + new Main().getClass().getName());
        Object o = new Main();
        System.out.println((String) o);
    }
}
