/** The playground's own examples. It offers the lessons' listings too. */
import type { Language } from './presentation';

/** One program in each language, which every strategy can compile. */
export const STARTERS: Readonly<Record<Language, string>> = {
  rust: `fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

fn main() {
    let mut depth = 0i32;
    let mut count = 0u32;
    let mut ratio = 0.0;
    for step in 0..1000 {
        depth = larger(depth, step * 37 % 1009);
        count = larger(count, step as u32 % 300);
        ratio = larger(ratio, step as f64 / 8.0);
    }
    println!("{depth} {count} {ratio}");
    println!("{}", larger("fern", "moss"));
}
`,
  java: `class Main {
    static <T extends Comparable<T>> T larger(T a, T b) {
        return a.compareTo(b) > 0 ? a : b;
    }

    public static void main(String[] args) {
        int depth = 0;
        double ratio = 0.0;
        for (int step = 0; step < 1000; step++) {
            depth = larger(depth, step * 37 % 1009);
            ratio = larger(ratio, step / 8.0);
        }
        System.out.println(depth + " " + ratio);
        System.out.println(larger("fern", "moss"));
    }
}
`,
  haskell: `larger :: Ord a => a -> a -> a
larger a b = if a > b then a else b

largest :: Ord a => a -> [a] -> a
largest best [] = best
largest best (next : rest) = largest (larger best next) rest

depths :: Int -> [Int]
depths 0 = []
depths step = step * 37 \`mod\` 1009 : depths (step - 1)

main :: IO ()
main = do
  print (largest 0 (depths 999))
  print (largest 'a' "specimen")
  putStrLn (larger "fern" "moss")
`,
  csharp: `using System;

static class Program {
    static T Larger<T>(T a, T b) where T : IComparable<T> {
        return a.CompareTo(b) > 0 ? a : b;
    }

    static void Main() {
        int depth = 0;
        double ratio = 0.0;
        for (int step = 0; step < 1000; step++) {
            depth = Larger(depth, step * 37 % 1009);
            ratio = Larger(ratio, step / 8.0);
        }
        Console.WriteLine(depth + " " + ratio);
        Console.WriteLine(Larger("fern", "moss"));
    }
}
`,
};

export const CSHARP_EXAMPLES: readonly { readonly title: string; readonly source: string }[] = [
  {
    title: 'A constraint against an interface',
    source: `using System;

interface IShape {
    int Area();
}

struct Square : IShape {
    public int Side;
    public int Area() { return Side * Side; }
}

static class Program {
    static int ByConstraint<T>(T shape) where T : IShape {
        return shape.Area();
    }

    static int ByInterface(IShape shape) {
        return shape.Area();
    }

    static void Main() {
        int total = 0;
        for (int side = 0; side < 100; side++) {
            Square square = new Square();
            square.Side = side;
            total += ByConstraint(square) + ByInterface(square);
        }
        Console.WriteLine(total);
    }
}
`,
  },
  {
    title: 'A shared body that knows its type',
    source: `using System;

class Fern {}
class Moss {}

static class Program {
    static string Describe<T>() {
        T blank = default(T);
        return typeof(T).Name + (blank == null ? " starts as null" : " starts as " + blank);
    }

    static void Main() {
        Console.WriteLine(Describe<Fern>());
        Console.WriteLine(Describe<Moss>());
        Console.WriteLine(Describe<int>());
        Console.WriteLine(Describe<bool>());
    }
}
`,
  },
  {
    title: 'Bodies made as the recursion deepens',
    source: `using System;

struct Wrap<T> {
    public T Inner;
    public Wrap(T inner) { Inner = inner; }
}

static class Program {
    static int Nest<T>(T item, int levels) {
        if (levels == 0) return 0;
        return 1 + Nest(new Wrap<T>(item), levels - 1);
    }

    static void Main() {
        Console.WriteLine(Nest(7, 3));
    }
}
`,
  },
];
