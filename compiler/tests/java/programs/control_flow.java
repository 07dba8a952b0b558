import java.util.List;

public class Main {
    static final int WEEKEND = 6;

    static String day(Integer n) {
        return switch (n) {
            case 1, 2, 3, 4, 5 -> "work";
            case WEEKEND, WEEKEND + 1 -> {
                String rest = "rest";
                yield n == WEEKEND ? rest : rest + "!";
            }
            default -> throw new IllegalArgumentException("day " + n);
        };
    }

    static int score(List<Character> grades) {
        int score = 0;
        for (int i = 0; i < grades.size(); i++) {
            switch (grades.get(i)) {
                case 'A': score++;
                case 'B': score++; break;
                default: score -= 10;
                case 'C': continue;
            }
            score *= 2;
        }
        return score;
    }

    static double colliding(List<String> keys) {
        var value = switch (keys.get(0)) { case "Aa": yield 1; case "BB": yield 2.5f; default: yield 'c'; };
        return value;
    }

    public static void main(String[] args) {
        search:
        for (int a = 1; ; a++) {
            next:
            for (int b = a; b < 20; b++) {
                for (int c = b; c < 30; c++) {
                    if (c * c > a * a + b * b) continue next;
                    if (c * c == a * a + b * b) {
                        System.out.println(a + " " + b + " " + c);
                        if (a > 4) break search;
                        continue search;
                    }
                }
            }
        }
        block: {
            if (args.length == 0) break block;
            System.out.println("skipped");
        }
        System.out.println(score(List.of('A', 'C', 'B', 'F')));
        System.out.println(colliding(List.of("BB")) + colliding(List.of("Aa")) + colliding(List.of("")));
        for (int n = 5; n < 9; n++) System.out.println(day(n));
    }
}
