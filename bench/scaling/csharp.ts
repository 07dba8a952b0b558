import { each, type LongPrograms } from './shapes';

const step = (n: number): string => `
    static int Step${n}(int limit) {
        int sum = 0;
        for (int i = 0; i < limit; i++) {
            if (i % 3 == 0) sum += i * ${n};
        }
        return sum % 1000;
    }`;

const stage = (n: number): string => `
        string name${n} = "stage";
        int score${n} = total % 7 + ${n};
        while (score${n} > 10) score${n} /= 2;
        if (items.Count > 3) {
            total += items[2];
        } else {
            total += name${n}.Length;
        }
        items.Add(score${n});`;

const crate = (n: number): string => `
struct Crate${n}<T> : IWeighed {
    readonly T load;
    public Crate${n}(T load) { this.load = load; }

    public int Weight() {
        return load.GetHashCode() + ${n};
    }
}`;

const program = (members: string, statements: string): string => `using System;
using System.Collections.Generic;

class Program {
${members}
    static void Main() {
        int total = 0;
${statements}
        Console.WriteLine(total);
    }
}
`;

export const LONG_CSHARP: LongPrograms = {
  'many functions': (parts) =>
    program(
      each(parts, step),
      each(parts, (n) => `        total += Step${n}(10);`),
    ),
  'one long function': (parts) =>
    program('', `        var items = new List<int>();\n${each(parts, stage)}`),
  'many types': (parts) =>
    `${program(
      '    static int Twice<T>(T item) where T : IWeighed => 2 * item.Weight();',
      each(parts, (n) => `        total += Twice(new Crate${n}<int>(1));`),
    )}
interface IWeighed { int Weight(); }
${each(parts, crate)}
`,
};
