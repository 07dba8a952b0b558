/** Expected bodies follow from each strategy's rule, and sizes from the Rust reference. */
import type { Source, StrategyName } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { compiler, diagnosticOf, ENGINES } from '../../tests/compiler';

const rust = (text: string) => ({ name: 'main.rs', text });
const java = (members: string, main: string) => ({
  name: 'Main.java',
  text: `import java.util.*; class Main { ${members} public static void main(String[] args) { ${main} } }`,
});

function bodiesOf(source: Source, strategy: StrategyName, name: string) {
  const bodies = compiler.open(source, strategy).bodies();
  return Object.fromEntries(
    bodies
      .filter((one) => one.function === name)
      .map((one) => [one.arguments, one.instantiations.length]),
  );
}

async function expectOutput(
  source: Source,
  strategy: StrategyName,
  stdout: string,
  outcome = 'finished',
) {
  const build = compiler.build(source, strategy);
  for (const engine of ENGINES) expect(await build.run(engine)).toMatchObject({ stdout, outcome });
}

async function countsOf(source: Source, strategy: StrategyName) {
  return (await compiler.build(source, strategy).run({ count: true })).counts;
}

describe('which instantiations share a body', () => {
  const source = rust(`
    #[derive(Debug)] struct Cell<T>(T);
    fn id<T>(x: T) -> T { x }
    fn main() {
      print!("{:?}", (id(1u32), id(2.5f32), id('c'), id([1u8, 2, 3, 4]), id(7u64), id(()), id([5u8; 3])));
      print!("{:?}", (id(&1u8), id(Box::new(2.5)), id(Cell(&1u8)), id(Cell(&true)), id("text")));
    }`);
  const output = `(1, 2.5, 'c', [1, 2, 3, 4], 7, (), [5, 5, 5])(1, 2.5, Cell(1), Cell(true), "text")`;

  test('by size', async () => {
    expect(bodiesOf(source, 'size', 'id')).toEqual({
      '0 bytes': 1,
      '3 bytes': 1,
      '4 bytes': 4,
      '8 bytes': 5,
      '16 bytes': 1,
    });
    await expectOutput(source, 'size', output);
  });

  test('by reference, also inside a record', async () => {
    const bodies = bodiesOf(source, 'clr', 'id');
    expect(bodies).toMatchObject({ __Canon: 2, 'Cell<__Canon>': 2, u32: 1, f32: 1, '&str': 1 });
    expect(Object.keys(bodies)).toHaveLength(10);
    await expectOutput(source, 'clr', output);
  });

  test('an associated type is part of the key', () => {
    const source = rust(`
      trait Source { type Item; fn get(&self) -> Self::Item; }
      struct A(u8); struct B(u8); struct C(u8);
      impl Source for A { type Item = u32; fn get(&self) -> u32 { 1 } }
      impl Source for B { type Item = f32; fn get(&self) -> f32 { 2.0 } }
      impl Source for C { type Item = u64; fn get(&self) -> u64 { 3 } }
      fn take<S: Source>(s: S) -> S::Item { s.get() }
      fn main() { print!("{} {} {}", take(A(0)), take(B(0)), take(C(0))); }`);
    expect(bodiesOf(source, 'size', 'take')).toEqual({
      '1 byte {Item = 4 bytes}': 2,
      '1 byte {Item = 8 bytes}': 1,
    });
    return expectOutput(source, 'size', '1 2 3');
  });
});

describe('a shared body', () => {
  const source = rust(`
    trait Named { const SIDES: u8; fn name(&self) -> char; }
    impl Named for &u8 { const SIDES: u8 = 3; fn name(&self) -> char { 'u' } }
    impl Named for &i8 { const SIDES: u8 = 4; fn name(&self) -> char { 'i' } }
    fn inner<T: Named>(x: T) -> (char, u8) { (x.name(), T::SIDES) }
    fn outer<T: Named>(x: T) -> (char, u8) { inner(x) }
    fn main() { let (a, b) = (outer(&1u8), outer(&1i8)); print!("{}{}{}{}", a.0, a.1, b.0, b.1); }`);

  test.each(['clr', 'size'] as const)(
    'loads what differs from its dictionary under %s',
    async (strategy) => {
      expect(Object.values(bodiesOf(source, strategy, 'inner'))).toEqual([2]);
      await expectOutput(source, strategy, 'u3i4');
      // A method and a constant for each of two calls. Passing a parameter on is a direct call.
      expect(await countsOf(source, strategy)).toMatchObject({ indirectCalls: 4, boxes: 0 });
      const listing = compiler.emit(source, 'lowered', strategy);
      expect(listing).toMatch(/dictionary of inner::<&i8> = \[\n {2}&<&i8 as Named>::name,/);
    },
  );

  test('is not needed under mono', async () => {
    expect(await countsOf(source, 'mono')).toMatchObject({ indirectCalls: 0 });
  });
});

describe('recursion at a growing type', () => {
  const growing = (argument: string, depth: number) =>
    rust(`use std::fmt::Debug;
      fn nest<T: Debug + Clone>(x: T, n: u32) -> usize {
        if n == 0 { format!("{:?}", x).len() } else { nest(${argument}, n - 1) }
      }
      fn main() { print!("{}", nest(1u8, ${depth})); }`);

  test('has under clr the bodies that run', async () => {
    const source = growing('(x.clone(), x)', 5);
    expect(Object.keys(bodiesOf(source, 'clr', 'nest'))).toHaveLength(6);
    // 32 digits, and 31 times "(", ", " and ")".
    await expectOutput(source, 'clr', '156');
  });

  test('is refused under size if the size grows, with the cycle', () => {
    const { kind, message, notes } = diagnosticOf(() =>
      compiler.build(growing('(x, 1u8)', 2), 'size'),
    );
    expect({ kind, message }).toEqual({
      kind: 'inexpressible',
      message: expect.stringContaining('new size'),
    });
    expect(notes[0].message).toContain('`nest::<T>` needs `nest::<(T, u8)>`, at a larger type');
  });

  test.each(['clr', 'size'] as const)(
    'takes two bodies under %s if only references grow',
    async (strategy) => {
      const source = growing('Box::new(x)', 40);
      expect(Object.keys(bodiesOf(source, strategy, 'nest'))).toHaveLength(2);
      await expectOutput(source, strategy, '1');
    },
  );
});

test('clr leaves out a body that is never called', () => {
  const source = rust(
    'fn id<T>(x: T) -> T { x } fn main() { if id(1u8) > 1 { id(true); id(&1); } id(&2u8); }',
  );
  expect(bodiesOf(source, 'clr', 'id')).toEqual({ u8: 1, __Canon: 1 });
});

describe('Java with its type arguments kept', () => {
  const BOX =
    'static class Box<T> { T value; Box(T v) { value = v; } T get() { return value; } void set(T v) { value = v; } }';
  const ABROAD = ['mono', 'dictionary', 'clr', 'size'] as const;

  test('has a method only for the instantiations that call it, and needs no cast', async () => {
    const source = java(
      BOX,
      'new Box<>(1); new Box<>(2.5).get(); System.out.print(new Box<>("a").get().length());',
    );
    expect(bodiesOf(source, 'mono', 'Main$Box.get')).toEqual({ Double: 1, String: 1 });
    expect(await countsOf(source, 'mono')).toMatchObject({ casts: 0 });
    expect(await countsOf(source, 'erasure')).toMatchObject({ casts: 1 });
  });

  test.each(['dictionary', 'clr', 'size'] as const)('nests to any depth under %s', (strategy) => {
    const nest = `static <T> int nest(Box<T> box, int n) {
      return n == 0 ? box.get().hashCode() & 0 : 1 + nest(new Box<>(box), n - 1);
    }`;
    return expectOutput(
      java(BOX + nest, 'System.out.print(nest(new Box<>(1), 50000));'),
      strategy,
      '50000',
    );
  });

  test('needs no cast in a loop over a list either', async () => {
    const source = java('', 'for (String s : List.of("a", "b")) System.out.print(s);');
    expect(await countsOf(source, 'mono')).toMatchObject({ casts: 0 });
    expect(await countsOf(source, 'erasure')).toMatchObject({ casts: 2 });
  });

  test.each(ABROAD)('still has one class for them all under %s', (strategy) => {
    const main = `Box<?> a = new Box<>(1), b = new Box<>("b");
      System.out.print((a.getClass() == b.getClass()) + " " + (a.getClass() == Box.class) + a.get() + b.get());`;
    return expectOutput(java(BOX, main), strategy, 'true true1b');
  });

  describe.each([
    [
      'a raw type',
      BOX,
      'Box<String> b = new Box<>("a"); Box raw = b; raw.set(1); System.out.print("x"); b.get().length();',
    ],
    [
      'an unchecked cast',
      'static <T> T as(Object o) { return (T) o; }',
      'System.out.print("x"); String s = as(1);',
    ],
    [
      'generic varargs',
      'static String first(List<String>... all) { Object[] any = all; any[0] = List.of(1); return all[0].get(0); }',
      'System.out.print("x"); first(List.of("a"));',
    ],
    [
      'a natural order',
      'static class Key<T extends Comparable<T>> implements Comparable<Key<T>> { T it; Key(T it) { this.it = it; } public int compareTo(Key<T> o) { return it.compareTo(o.it); } }',
      'System.out.print("x"); Arrays.sort(new Object[] { new Key<>(1), new Key<>("a") });',
    ],
  ])('after %s', (_, members, main) => {
    test.each(ABROAD)('a cast fails under %s as it does when erased', async (strategy) => {
      const { stdout, stderr } = await compiler.build(java(members, main), strategy).run();
      expect({ stdout, stderr }).toEqual({
        stdout: 'x',
        stderr: expect.stringContaining('ClassCastException'),
      });
    });
  });
});
