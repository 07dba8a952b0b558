/** Rust under `dictionary` and `erasure`. The counts are worked out from the model in docs/boxing.md. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../diagnostics/source';
import { compiler, diagnosticOf, ENGINES } from '../../tests/compiler';
import { programs, rust, snippets } from '../../tests/rust/cases';

const STRATEGIES = ['dictionary', 'erasure'] as const;

const COST = `
  trait Cost {
    fn cost(&self) -> u32;
    fn twice(&self) -> u32 { self.cost() + self.cost() }
  }
  struct Crate<T>(T);
  impl Cost for u32 { fn cost(&self) -> u32 { *self } }
  impl Cost for bool { fn cost(&self) -> u32 { 1 } }
  impl<T: Cost> Cost for Crate<T> { fn cost(&self) -> u32 { self.0.cost() + 1 } }
  fn id<T>(x: T) -> T { x }`;

const NEST = `
  fn nest<T: Cost>(item: T, depth: u32) -> u32 {
    if depth == 0 { item.cost() } else { nest(Crate(item), depth - 1) }
  }`;

const withMain = (statements: string, items = '') =>
  rust(`${COST}\n${items}\nfn main() { ${statements} }`);

describe('counts', () => {
  test.each([
    {
      name: 'scalars of known type stay bare',
      main: 'let mut n = 0; while n < 9 { n = next(n) }',
      items: 'fn next(n: i64) -> i64 { n + 1 }',
    },
    { name: 'through a type parameter and back', main: 'id(1) + id(2000);', boxes: 2, casts: 2 },
    { name: 'a word is passed on as it is', main: 'id(id("text"));', casts: 2 },
    {
      name: 'every field is a slot',
      main: 'let mut p = Point { x: 1, y: 2.0 }; p.x += 1; let q = p; q.x;',
      items: 'struct Point { x: i32, y: f64 }',
      boxes: 3,
    },
    {
      name: 'a generic field is cast where it is read by value',
      main: 'let c = Crate(1); let r = &c.0; c.0 + *r;',
      boxes: 1,
      casts: 1,
    },
    { name: 'each shared borrow boxes', main: 'let n = 1; println!("{n} {}", n);', boxes: 2 },
    {
      name: 'a variable that is borrowed mutably is a slot',
      main: 'let mut n = 1; *(&mut n) += 1; n = 5; println!("{n}");',
      boxes: 3,
    },
    {
      name: 'a constant is boxed already',
      main: 'let a = A;',
      items: 'const A: [u8; 2] = [1, 2];',
    },
    { name: 'a known impl is called directly', main: '7u32.cost();', boxes: 1 },
    { name: 'a default is generic in Self', main: 'true.twice();', boxes: 1, indirectCalls: 2 },
    {
      name: 'a closed dictionary is built once in a run',
      main: 'let c = Crate(Crate(true)); c.twice(); c.twice();',
      boxes: 1,
      dictionaries: 2,
      indirectCalls: 12,
    },
    {
      name: 'an open dictionary is built once in a call, if it is needed',
      main: 'both(1u32, true); both(1u32, true); both(1u32, false);',
      items: `fn both<T: Cost>(x: T, is_wanted: bool) {
        let c = Crate(x);
        if is_wanted { c.twice(); c.twice(); }
      }`,
      boxes: 3,
      dictionaries: 2,
      indirectCalls: 16,
    },
    {
      name: 'a bridge converts what the trait leaves open',
      main: 'quadruple(1);',
      items: `trait Double { fn double(self) -> Self; }
        impl Double for i32 { fn double(self) -> i32 { 2 * self } }
        fn quadruple<T: Double>(x: T) -> T { x.double().double() }`,
      boxes: 3,
      casts: 3,
      indirectCalls: 2,
    },
    {
      name: 'growing recursion builds a dictionary at each level',
      main: 'nest(5u32, 3);',
      items: NEST,
      boxes: 1,
      dictionaries: 3,
      indirectCalls: 4,
    },
    {
      name: "a closure's arguments are a tuple",
      main: 'let k = 1; apply(move |n| n + k);',
      items: 'fn apply<F: Fn(i32) -> i32>(f: F) -> i32 { f(2) }',
      boxes: 3,
      casts: 2,
      indirectCalls: 1,
    },
    {
      name: 'a function pointer takes and gives boxes',
      main: 'let f: fn(u8) -> u8 = same; f(1);',
      items: 'fn same(n: u8) -> u8 { n }',
      boxes: 2,
      casts: 2,
      indirectCalls: 1,
    },
    {
      name: 'a vtable is no dictionary that is built',
      main: 'let c: &dyn Cost = &true; c.cost(); c.cost();',
      boxes: 1,
      indirectCalls: 2,
    },
    {
      name: 'a range has two fields, and gives its items in an Option',
      main: 'for i in 0..5 {}',
      boxes: 2,
      casts: 6,
      dictionaries: 1,
    },
  ])(
    '$name',
    async ({ main, items, boxes = 0, casts = 0, dictionaries = 0, indirectCalls = 0 }) => {
      const countsUnder = async (strategy: (typeof STRATEGIES)[number]) =>
        (await compiler.build(withMain(main, items), strategy).run({ count: true })).counts;
      expect(await countsUnder('dictionary')).toEqual({
        boxes,
        indirectCalls,
        dictionaries,
        casts: 0,
      });
      expect(await countsUnder('erasure')).toEqual({
        boxes,
        indirectCalls,
        casts,
        dictionaries: 0,
      });
    },
  );
});

describe.each(STRATEGIES)('under %s', (strategy) => {
  const traps = programs.filter(({ name }) =>
    /^(value_semantics|impl_by_class|hidden_by_generics)\./.test(name),
  );

  test.each(traps)("$name prints what rustc's build prints", async (program) => {
    const { run } = JSON.parse(readFileSync(program.verdictFile, 'utf8'));
    const build = compiler.build(program, strategy);
    for (const engine of ENGINES) expect((await build.run(engine)).stdout).toBe(run.stdout);
  });

  test('a panic keeps its message and its place', async () => {
    for (const snippet of snippets('faults')) {
      const [home, boxed] = [compiler.build(snippet), compiler.build(snippet, strategy)];
      expect(await boxed.run({ interpret: true })).toEqual(await home.run({ interpret: true }));
    }
  });

  test('growing recursion runs, with one body for each function', async () => {
    const program = compiler.open(withMain('print!("{}", nest(5u32, 500));', NEST), strategy);
    expect((await program.build().run()).stdout).toBe('505');
    expect(program.bodies().map(({ label }) => label)).toEqual([
      '<Self as Cost>::twice',
      '<u32 as Cost>::cost',
      '<bool as Cost>::cost',
      '<Crate<T> as Cost>::cost',
      'id::<T>',
      'nest::<T>',
      'main',
    ]);
  });

  test('a bound that nothing uses is no obstacle', async () => {
    const items = `impl<T: Default + Display> Display for Crate<T> {
        fn fmt(&self, f: &mut Formatter) -> Result { self.0.fmt(f) }
      }
      fn show<T: Default + Display>(item: T) { print!("{} ", Crate(item)) }`;
    const main = `show(1.5); show('x'); print!("{}", None::<u8>.unwrap_or_default());`;
    const source = withMain(main, `use std::fmt::{Display, Formatter, Result}; ${items}`);
    expect((await compiler.build(source, strategy).run()).stdout).toBe('1.5 x 0');
  });

  test('the library is told the types that the program knows', async () => {
    const main = `let n: i32 = "12".parse().unwrap();
      let all: Vec<i32> = (1..n).rev().step_by(5).collect();
      print!("{:?} {} {:?}", all, all.iter().sum::<i32>(), <(u8, [bool; 2])>::default());`;
    const { stdout } = await compiler.build(withMain(main), strategy).run();
    expect(stdout).toBe('[11, 6, 1] 18 (0, [false, false])');
  });
});

test('the listing shows what each strategy adds', () => {
  const source = withMain('let n = id(nest(5u32, 3));', NEST);
  const passed = compiler.emit(source, 'lowered', 'dictionary');
  expect(passed).toContain('fn nest::<T>({T: Cost}: word, item: word, depth: u32) -> u32');
  expect(passed).toContain('{T: Cost}.cost(&item)');
  expect(passed).toContain('nest::<T>({Crate<T>: Cost}({T: Cost}), Crate(');

  const erased = compiler.emit(source, 'lowered', 'erasure');
  expect(erased).toContain('fn nest::<T>(item: word, depth: u32) -> u32');
  expect(erased).toMatch(/select\d\(\.\.\)\.cost\(&item\)/);
  expect(erased).toContain('if (*argument) is Crate');
  expect(erased).toContain('unbox<u32>(cast<u32>(id::<T>(box<u32>(');
});

describe('what only dictionaries can express', () => {
  test.each([
    {
      items: 'fn zero<T: Default>() -> T { T::default() }',
      main: 'print!("{}", zero::<u8>());',
      at: 'T::default()',
      reason: '`Default::default` has no value to dispatch on',
      prints: '0',
    },
    {
      items: 'fn total<T: std::iter::Sum<T>>(all: Vec<T>) -> T { all.into_iter().sum() }',
      main: 'print!("{}", total(vec![1, 2]));',
      at: 'all.into_iter().sum()',
      reason: '`Sum::sum` has no value to dispatch on',
      prints: '3',
    },
    {
      items: `trait Legs { const LEGS: u8; } impl Legs for bool { const LEGS: u8 = 2; }
        fn legs<T: Legs>() -> u8 { T::LEGS }`,
      main: 'print!("{}", legs::<bool>());',
      at: 'T::LEGS',
      reason: '`Legs::LEGS` has no value to dispatch on',
      prints: '2',
    },
    {
      items: `trait Room { fn room<U>(&self) -> usize; }
        impl<T> Room for Crate<T> {
          fn room<U>(&self) -> usize { size_of::<Option<T>>() + size_of::<[U; 3]>() }
        }
        fn room<R: Room, U>(r: R) -> usize { r.room::<(U, U)>() }`,
      main: 'print!("{}", room::<_, u16>(Crate(1u32)));',
      at: 'size_of::<[U; 3]>()',
      reason: '`size_of<[(U, U); 3]>` has no value to dispatch on',
      prints: '20',
    },
    {
      items: "fn hide<T: Cost + 'static>(item: T) -> Box<dyn Cost> { Box::new(Crate(item)) }",
      main: 'print!("{}", std::mem::size_of_val(&*hide(1u32)));',
      at: 'Box::new(Crate(item))',
      reason: '`size_of<Crate<T>>` has no value to dispatch on',
      prints: '4',
    },
    {
      items: `impl Cost for Vec<u8> { fn cost(&self) -> u32 { 1 } }
        impl Cost for Vec<char> { fn cost(&self) -> u32 { 2 } }
        fn cost<T: Cost>(item: T) -> u32 { item.cost() }`,
      main: 'print!("{}{}", cost(Vec::<u8>::new()), cost(Vec::<char>::new()));',
      at: 'item.cost()',
      reason: 'cannot choose between `Vec<u8>: Cost` and `Vec<char>: Cost`',
      prints: '12',
    },
    {
      items: `impl<const N: usize> Cost for Vec<[u8; N]> { fn cost(&self) -> u32 { N as u32 } }
        fn cost<T: Cost>(item: T) -> u32 { item.cost() }`,
      main: 'print!("{}", cost(Vec::<[u8; 6]>::new()));',
      at: 'item.cost()',
      reason: 'has no value to tell it `N`',
      prints: '6',
    },
  ])('$reason', async ({ items, main, at, reason, prints }) => {
    const source = withMain(main, `use std::mem::size_of; ${items}`);
    expect((await compiler.build(source, 'dictionary').run()).stdout).toBe(prints);

    const { kind, message, span } = diagnosticOf(() => compiler.build(source, 'erasure'));
    expect({ kind, message, at: span && textOf(span) }).toEqual({
      kind: 'inexpressible',
      message: expect.stringContaining(reason),
      at,
    });
  });

  test('is refused in a library, but not in a program that never gets there', () => {
    const zero = 'pub fn zero<T: Default>() -> T { T::default() }';
    expect(diagnosticOf(() => compiler.build(rust(zero), 'erasure')).kind).toBe('inexpressible');
    expect(compiler.build(withMain('', zero), 'erasure').hasMain).toBe(true);
  });
});

test.each([
  {
    items:
      'fn grow<T>(n: u8) -> usize { if n == 0 { size_of::<T>() } else { grow::<(T, T)>(n - 1) } }',
    main: 'grow::<u8>(2);',
    construct: '`size_of` of a type that grows in recursion',
  },
  {
    items: '',
    main: 'let [_, rest @ ..] = &mut [1, 2, 3]; *rest = [0, 0];',
    construct: 'a mutable borrow of the rest of an array',
  },
])('refuses by name: $construct', ({ items, main, construct }) => {
  const source = withMain(main, `use std::mem::size_of; ${items}`);
  const { kind, message } = diagnosticOf(() => compiler.build(source, 'dictionary'));
  expect({ kind, message }).toEqual({
    kind: 'unsupported',
    message: expect.stringContaining(construct),
  });
});
