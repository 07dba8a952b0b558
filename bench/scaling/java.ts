import { each, type LongPrograms } from './shapes';

const step = (n: number): string => `
    static int step${n}(int limit) {
        int sum = 0;
        for (int i = 0; i < limit; i++) {
            if (i % 3 == 0) sum += i * ${n};
        }
        return sum % 1000;
    }`;

const stage = (n: number): string => `
        String name${n} = "stage";
        int score${n} = total % 7 + ${n};
        while (score${n} > 10) score${n} /= 2;
        if (items.size() > 3) {
            total += items.get(2);
        } else {
            total += name${n}.length();
        }
        items.add(score${n});`;

const crate = (n: number): string => `
class Crate${n}<T> implements Weighed {
    final T load;
    Crate${n}(T load) { this.load = load; }

    public int weight() {
        return load.hashCode() + ${n};
    }
}`;

const main = (members: string, statements: string): string => `class Main {
${members}
    public static void main(String[] args) {
        int total = 0;
${statements}
        System.out.println(total);
    }
}
`;

export const LONG_JAVA: LongPrograms = {
  'many functions': (parts) =>
    main(
      each(parts, step),
      each(parts, (n) => `        total += step${n}(10);`),
    ),
  'one long function': (parts) =>
    `import java.util.*;
${main('', `        List<Integer> items = new ArrayList<>();\n${each(parts, stage)}`)}`,
  'many types': (parts) =>
    `${main(
      '    static <T extends Weighed> int twice(T item) { return 2 * item.weight(); }',
      each(parts, (n) => `        total += twice(new Crate${n}<>(1));`),
    )}
interface Weighed { int weight(); }
${each(parts, crate)}
`,
};
