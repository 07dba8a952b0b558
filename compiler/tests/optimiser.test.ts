/** What the optimiser does to real programs, and what it must leave. */
import { STRATEGIES, type Source, type StrategyName } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { compiler } from './compiler';
import { rust } from './rust/cases';

function buildsOf(source: Source, strategy?: StrategyName) {
  return [true, false].map((optimise) => compiler.open(source, strategy, { optimise }).build());
}

/** Without the blocks that fail. */
function lirOf(source: Source, name: string, strategy?: StrategyName): string {
  const functions = compiler.emit(source, 'lir', strategy).split(/^(?:entry )?function /m);
  const [text, ...others] = functions.filter((one) => one.startsWith(name));
  expect(others).toEqual([]);
  const blocks = text.split(/^b\d+:$/m).slice(1);
  return blocks.filter((block) => !/^ +fail /m.test(block)).join('');
}

function count(text: string, pattern: RegExp): number {
  return text.split('\n').filter((line) => pattern.test(line)).length;
}

const WEIGHING = rust(`
trait Weight { fn weight(&self) -> u64; }
#[derive(Clone, Copy)] struct Grams(u64);
#[derive(Clone, Copy)] struct Crates(u64);
impl Weight for Grams { fn weight(&self) -> u64 { self.0 } }
impl Weight for Crates { fn weight(&self) -> u64 { self.0 * 500 } }
fn total<T: Weight>(items: &[&T]) -> u64 {
    let mut sum = 0;
    for item in items { sum += item.weight(); }
    sum
}
fn main() {
    for round in 1..4 {
        let (grams, crates) = (Grams(round), Crates(round));
        println!("{} {}", total(&[&grams, &grams]), total(&[&crates]));
    }
}`);

describe('under mono', () => {
  test('a generic loop has no call, no slot and no tag', () => {
    const loop = lirOf(WEIGHING, 'total::<Crates>(', 'mono');
    expect(loop).not.toMatch(/call|slot|store/);
    expect(count(loop, /overflows/)).toBe(2);
    expect(count(loop, /branch/)).toBe(3);
  });

  test('constants are folded, and what nothing reads is removed', () => {
    const source = rust(`
      fn answer(n: u32) -> u32 { let six = 2 * 3; let _unread = n ^ 5; if six > 9 { n } else { six * 7 } }
      fn main() { println!("{}", answer(1)); }`);
    expect(lirOf(source, 'answer(').trim()).toBe('return 42_i32\n}');
  });

  test('a check stays only if it can fail', () => {
    const source = rust(`
      fn twice(items: &[u8]) -> u8 {
          let mut all = 0;
          for i in 0..items.len() { all ^= items[i] & items[i]; }
          all
      }
      fn main() { println!("{}", twice(&[1, 2, 4])); }`);
    expect(count(lirOf(source, 'twice('), /branch/)).toBe(1);
  });

  test('a borrowed vector is looked at once, though the loop writes its elements', () => {
    const source = rust(`
      fn clear(items: &mut Vec<u8>) { let mut i = 0; while i < items.len() { items[i] = 0; i += 1; } }
      fn main() { clear(&mut vec![1, 2]); }`);
    const text = lirOf(source, 'clear(');
    expect(text.slice(text.indexOf('jump'))).not.toContain('load');
    expect(count(text, /store/)).toBe(1);
  });

  test('a call that runs once stays a call', () => {
    const source = rust('fn id<T>(x: T) -> T { x } fn main() { println!("{}", id(1u8)); }');
    expect(lirOf(source, 'main(')).toContain('call id::<u8>(');
  });
});

describe.each(STRATEGIES)('under %s', (strategy) => {
  test('the bodies, the output and the counts are those of the unoptimised build', async () => {
    const [optimised, plain] = await Promise.all(
      buildsOf(WEIGHING, strategy).map(async (build) => ({
        own: build.executable.symbols.flatMap((s) => (s.origin === 'program' ? s.name : [])),
        result: await build.run({ count: true }),
      })),
    );
    expect(plain.result.stdout).toBe('2 500\n4 1000\n6 1500\n');
    expect(optimised).toEqual(plain);
  });
});

test.each(['erasure', 'dictionary', 'size'] as const)(
  'under %s, the shared body still calls through a pointer',
  (strategy) => {
    const shared = lirOf(WEIGHING, 'total', strategy);
    expect(shared).toMatch(/call %\d+ as /);
    expect(shared).not.toContain('500_i64');
    expect(lirOf(WEIGHING, 'main(', strategy)).not.toContain('500_i64');
  },
);

test('a box is made and read again, even where nothing else could see it', () => {
  const source = rust(`
    fn id<T>(x: T) -> T { x }
    fn sum(n: u64) -> u64 { let mut sum = 0; let mut i = 0; while i < n { sum += id(i); i += 1; } sum }
    fn main() { println!("{}", sum(5)); }`);
  const boxed = lirOf(source, 'sum(', 'erasure');
  expect(boxed).not.toContain('call id');
  expect(boxed).toMatch(/allocate[^]*store[^]*load/);
  expect(lirOf(source, 'sum(', 'mono')).not.toMatch(/allocate|store|load/);
});

test.each([
  ['an overflow', 'let mut n = 1u8; for _ in 0..9 { n *= 2; println!("{n}"); }', /multiply/],
  ['a bad index', 'let v = vec![1, 2]; for i in 0..=v.len() { println!("{}", v[i]); }', /len is 2/],
  ['a zero divisor', 'for i in (0..3).rev() { println!("{}", 6 / i); }', /divide by zero/],
])('%s in a loop stops the run at the same point', async (_, body, message) => {
  const builds = buildsOf(rust(`fn main() { ${body} }`));
  const [optimised, plain] = await Promise.all(builds.map((build) => build.run()));
  expect(plain.stderr).toMatch(message);
  expect(optimised).toEqual(plain);
});

test('a stack trace has the lines of calls that were inlined', async () => {
  const text = `public class Main {
    static int at(int[] items, int i) { return items[i]; }
    static int next(int[] items, int i) { return at(items, i + 1); }
    public static void main(String[] args) {
      for (int i = 0; i < 3; i++) System.out.println(next(new int[] {1, 2}, i));
    }
  }`;
  const source = { name: 'Main.java', text };
  expect(lirOf(source, 'Main.main(')).not.toContain('call Main.');
  const { stderr } = await compiler.build(source).run();
  expect(stderr.match(/at Main\..*/g)).toEqual([
    'at Main.at(Main.java:2)',
    'at Main.next(Main.java:3)',
    'at Main.main(Main.java:5)',
  ]);
});

test('inlined code of the library is put down to the line that calls it', () => {
  const lab = compiler.lab(WEIGHING);
  const trial = lab.status === 'checked' ? lab.build('mono') : lab;
  const lines = trial.status === 'built' ? trial.assembly().lines : [];
  const instructions = lines.filter(({ text }) => text.startsWith(' '));
  expect(instructions.length).toBeGreaterThan(50);
  expect(instructions.filter(({ sourceLine }) => sourceLine === null)).toEqual([]);
});

test('a run that outlasts its draft is started again, and prints once', async () => {
  const source = rust(`fn main() {
    println!("counting");
    println!("{}", (0..100_000_000u64).filter(|n| n % 4 == 0).count());
  }`);
  expect(await compiler.open(source).run()).toMatchObject({
    outcome: 'finished',
    stdout: 'counting\n25000000\n',
  });
});
