/** What someone types to see what happens. Those marked slow run into a time limit. */
import { times } from '../text';

export interface Hostile {
  readonly what: string;
  readonly text: string;
  readonly isSlow?: boolean;
}

const quick = (cases: Record<string, string>): Hostile[] =>
  Object.entries(cases).map(([what, text]) => ({ what, text }));

const slow = (cases: Record<string, string>): Hostile[] =>
  quick(cases).map((one) => ({ ...one, isSlow: true }));

const nested = (open: string, inner: string, close: string, depth: number) =>
  open.repeat(depth) + inner + close.repeat(depth);

/** `printing` makes a program that prints an expression, and `comment` starts a line comment. */
function inAnyLanguage(printing: (expression: string) => string, comment: string): Hostile[] {
  const valid = printing('1');
  return [
    ...quick({
      'no text': '',
      'only white space': ' \t\r\n\u00a0\u2028',
      'a byte order mark': `\ufeff${valid}`,
      'carriage returns': valid.replaceAll('\n', '\r'),
      'a NUL': `${valid}\0${valid}`,
      'a NUL in a string': printing('"a\0b"'),
      'a NUL in a comment': `${comment} \0\n${valid}`,
      'a lone surrogate': printing('\ud800'),
      'a lone surrogate in a string': printing('"a\udc00\ud800"'),
      'a lone surrogate as a character': printing("'\ud800'"),
      'a direction override in a string': printing('"\u202e</script>"'),
      'every control character': String.fromCharCode(...Array(160).keys()),
      'a string that never ends': valid.slice(0, valid.indexOf('1')) + '"abc',
      'an integer of 5,000 digits': printing('9'.repeat(5000)),
      'an exponent of nine digits': printing('1.0e999999999'),
      'a negative exponent of nine digits': printing('1.0e-999999999'),
      'a name of 5,000 letters': printing('a'.repeat(5000)),
      'brackets that never close': printing('('.repeat(1000)),
      'brackets 1,000 deep': printing(nested('(', '1', ')', 1000)),
      'brackets 90 deep': printing(nested('(', '1', ')', 90)),
      'a sum of 1,000 terms': printing(`1${' + 1'.repeat(1000)}`),
      'comparisons or type arguments that never close': `x=${'<a'.repeat(3000)}`,
      'a name from the prototype of objects': printing('__proto__ + constructor'),
    }),
    ...slow({
      'a string of 60,000 characters': printing(`"${'é'.repeat(60_000)}"`),
      'a string of 250,000 characters': printing(`"${'x'.repeat(250_000)}"`),
      'an integer of 250,000 digits': printing('9'.repeat(250_000)),
      'a fraction of 5,000 digits': printing(`0.${'3'.repeat(5000)}`),
      'nothing but opening brackets': '('.repeat(250_000),
      'nothing but angle brackets': 'a<'.repeat(125_000),
      'nothing but closing names': '<a'.repeat(125_000),
      'nothing but quotes': '"\''.repeat(125_000),
      'nothing but comment openers': '/*{-'.repeat(60_000),
      'nothing but spaces in a bracket': printing(`(${' '.repeat(250_000)}1`),
      'nothing but line breaks': '\n'.repeat(250_000) + valid,
    }),
  ];
}

const rust = (body: string, items = '') => `${items}\nfn main() {\n${body}\n}\n`;

/** Functions of which each needs the next at two types. The last is left out. */
const branching = (levels: number) =>
  `struct L<T>(T); struct R<T>(T);
  ${times(levels, (i) => `fn f${i}<T>() { f${i + 1}::<L<T>>(); f${i + 1}::<R<T>>(); }`)}`;

const java = (body: string, members = '') =>
  `import java.util.*;\nclass Main {\n${members}\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

const JAVA_PAIR = `static class P<A, B> { A a; B b; }
  static <T> P<T, T> twice(T x) { P<T, T> p = new P<>(); p.a = x; p.b = x; return p; }`;

const csharp = (body: string, members = '') =>
  `using System;\nclass Program {\n${members}\nstatic void Main() {\n${body}\n}\n}\n`;

const CSHARP_PAIR = `struct P<A, B> { public A a; public B b; }
  static P<T, T> Twice<T>(T x) => new P<T, T> { a = x, b = x };`;

export const HOSTILE: Record<string, readonly Hostile[]> = {
  rust: [
    ...inAnyLanguage((expression) => rust(`println!("{}", ${expression});`), '//'),
    ...quick({
      'an array of a terabyte': rust('let a = [0u8; 1 << 40]; println!("{}", a[7]);'),
      'an array of 100 MB': rust('let a = [0u8; 100_000_000]; println!("{}", a[7]);'),
      'an array of 2^64 - 1 nothings': rust('let a = [(); usize::MAX]; println!("{}", a.len());'),
      'a vector of a terabyte': rust('println!("{}", Vec::<u8>::with_capacity(1 << 40).len());'),
      'a struct that holds itself': rust('', 'struct S<T>(S<S<T>>); fn f(_: S<u8>) {}'),
      'a type that grows with each call': rust(
        'println!("{}", nest(1u8, 5));',
        'fn nest<T>(x: T, n: u32) -> u32 { if n == 0 { 0 } else { 1 + nest((x,), n - 1) } }',
      ),
      'a reference that dangles': rust(
        'let r = leak(); r.len();',
        "fn leak() -> &'static String { let s = String::new(); &s }",
      ),
    }),
    ...slow({
      'a pair that doubles 40 times': rust(
        'f0(1u8);',
        `${times(40, (i) => `fn f${i}<T: Copy>(x: T) { f${i + 1}((x, x)) }`)} fn f40<T>(_: T) {}`,
      ),
      'a constant array of 100 MB': rust(
        'println!("{}", A[7]);',
        'const A: [u8; 100_000_000] = [1; 100_000_000];',
      ),
      'a promoted array of 100 MB': rust('let a = &[7u8; 100_000_000]; println!("{}", a[7]);'),
      'a list of 50,000 numbers': rust(`println!("{}", [${'1, '.repeat(50_000)}].len());`),
      'a type that doubles with each call': rust(
        'println!("{}", nest(1u8, 60));',
        'fn nest<T: Clone>(x: T, n: u32) -> u32 { if n == 0 { 0 } else { 1 + nest((x.clone(), x), n - 1) } }',
      ),
      'a local that doubles 60 times': rust(
        `let v0 = 1u8; ${times(60, (i) => `let v${i + 1} = (v${i}, v${i});`)}`,
      ),
      'a billion instances': rust('f0::<u8>();', `${branching(30)} fn f30<T>() {}`),
      'a long string in each of 4,096 instances': rust(
        'f0::<u8>();',
        `${branching(12)} fn f12<T>() { print!("{}", "${'x'.repeat(200_000)}".len()) }`,
      ),
      'a large constant in each of 256 instances': rust(
        'f0::<u8>();',
        `${branching(8)} fn f8<T>() { print!("{}", (&[1u128; 60_000])[7]) }`,
      ),
      'a long name in each of 4,096 instances': rust(
        `f0::<${'N'.repeat(1000)}>();`,
        `${branching(12)} fn f12<T>() {} struct ${'N'.repeat(1000)};`,
      ),
      'a long name, doubled in each of 4,096 instances': rust(
        `f0::<${'N'.repeat(1000)}>();`,
        `${branching(12).replaceAll('<T>>', '<(T, T)>>')} fn f12<T>() {} struct ${'N'.repeat(1000)};`,
      ),
      'calls nested 190 deep': rust(
        `println!("{}", ${nested('id(', '1', ')', 190)});`,
        'fn id<T>(x: T) -> T { x }',
      ),
      'a loop without end': rust('loop {}'),
      'recursion without end': rust('dive(1u8);', 'fn dive<T: Copy>(x: T) -> T { dive(x); x }'),
      'output without end': rust('loop { println!("{:100}", 1); }'),
      'a width of 65,535': rust('println!("{:65535.65535}", 1.5);'),
    }),
  ],

  java: [
    ...inAnyLanguage((expression) => java(`System.out.println(${expression});`), '//'),
    ...quick({
      'an array of 16 GB': java('System.out.println(new long[Integer.MAX_VALUE].length);'),
      'an array of 255 dimensions': java(`Object o = new int[1]${'[]'.repeat(254)};`),
      'a class that extends itself': java('', 'static class A<T> extends A<A<T>> { }'),
      'an escaped NUL': java('char c = \'\\u0000\'; System.out.println("\\0" + c);'),
      'a type that grows with each call': java(
        'System.out.println(nest(1, 5));',
        `${JAVA_PAIR} static <T> int nest(T x, int n) { return n == 0 ? 0 : 1 + nest(twice(x), n - 1); }`,
      ),
    }),
    ...slow({
      'a list of 50,000 numbers': java(
        `int[] a = {${'1, '.repeat(50_000)}}; System.out.println(a.length);`,
      ),
      'a local that doubles 60 times': java(
        `var v0 = 0; ${times(60, (i) => `var v${i + 1} = twice(v${i});`)}`,
        JAVA_PAIR,
      ),
      'a pair that doubles 40 times': java(
        'f0(1);',
        `${JAVA_PAIR} ${times(40, (i) => `static <T> void f${i}(T x) { f${i + 1}(twice(x)); }`)}
        static <T> void f40(T x) { }`,
      ),
      'a field whose type grows': java(
        'new A<Integer>().grow().grow();',
        'static class A<T> { A<A<T>> next; A<A<T>> grow() { return next = new A<>(); } }',
      ),
      'an array of arrays of 40 GB': java('Object o = new int[100000][100000];'),
      'a string that doubles for ever': java('String s = "x"; while (true) s += s;'),
      'a loop without end': java('while (true) { }'),
      'recursion without end': java('main(args);'),
    }),
  ],

  haskell: [
    ...inAnyLanguage((expression) => `main :: IO ()\nmain = print (${expression})\n`, '--'),
    ...quick({
      'a value that needs itself': 'x :: Int\nx = x + 1\nmain = print x',
      'a synonym that names itself': 'type T = [T]\nmain = pure ()',
      'a type that grows with each call':
        'nest :: Show a => Int -> a -> String\nnest 0 x = show x\nnest n x = nest (n - 1) [x]\nmain = putStrLn (nest 3 ())',
    }),
    ...slow({
      'a list of 50,000 numbers': `main = print (length [${'1, '.repeat(50_000)}1])`,
      'a block of 5,000 statements': `main = do\n${times(5000, () => '  putStr "x"')}`,
      'a tuple of 1,000 parts': `main = print (${'1, '.repeat(999)}1)`,
      'a type that squares 8 times': `f0 x = (x, x)\n${times(8, (i) => `f${i + 1} x = f${i} (f${i} x)`)}\nmain = print (f8 ())`,
      'a pair that doubles 40 times': `${times(40, (i) => `f${i} :: a -> ()\nf${i} x = f${i + 1} (x, x)`)}\nf40 _ = ()\nmain = print (f0 ())`,
      'identity applied to itself 40 times': `main = print (${'id '.repeat(40)}1)`,
      'a list without end': 'main = print [1 ..]',
      'a loop without end': 'spin :: Bool -> IO ()\nspin b = spin b\nmain = spin True',
    }),
  ],

  csharp: [
    ...inAnyLanguage((expression) => csharp(`Console.WriteLine(${expression});`), '//'),
    ...quick({
      'an array of 16 GB': csharp('Console.WriteLine(new long[2_000_000_000].Length);'),
      'a struct that holds itself': csharp(
        'var s = new S<int>();',
        'struct S<T> { S<S<T>> inner; }',
      ),
      'a class that extends itself': csharp('', 'class A<T> : A<A<T>> { }'),
      'a base class that grows': csharp(
        'new B<int>();',
        'class A<T> { } class B<T> : A<B<B<T>>> { }',
      ),
      'a constant that names itself': csharp('Console.WriteLine(A);', 'const int A = B, B = A;'),
    }),
    ...slow({
      'a type that grows with each call': csharp(
        'Console.WriteLine(Nest(1, 5));',
        `${CSHARP_PAIR} static int Nest<T>(T x, int n) => n == 0 ? 0 : 1 + Nest(Twice(x), n - 1);`,
      ),
      'a local that doubles 60 times': csharp(
        `var v0 = 0; ${times(60, (i) => `var v${i + 1} = Twice(v${i});`)}`,
        CSHARP_PAIR,
      ),
      'a type that grows without end': csharp(
        'Nest<int>();',
        'struct W<T> { } static void Nest<T>() { Nest<W<T>>(); }',
      ),
      'a static field whose type grows': csharp(
        'Console.WriteLine(A<int>.n);',
        'class A<T> { public static int n = A<A<T>>.n + 1; }',
      ),
      'a field whose type grows': csharp(
        'Console.WriteLine(new A<int>().Grow().Grow());',
        'class A<T> { public A<A<T>> Grow() => new A<A<T>>(); }',
      ),
      'overloads of lambdas nested 20 deep': csharp(
        `Console.WriteLine(${nested('F(_ => ', '1', ')', 20)});`,
        'static int F(Func<int, int> f) => 1; static int F(Func<string, string> f) => 2;',
      ),
      'a width of a billion': csharp('Console.WriteLine($"{1,999999999}");'),
      'a loop without end': csharp('while (true) { }'),
      'recursion without end': csharp('Main();'),
    }),
  ],
};
