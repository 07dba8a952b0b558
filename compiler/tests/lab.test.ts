import {
  LIMITS,
  STRATEGIES,
  type BuildOptions,
  type Listing,
  type Source,
  type StrategyName,
} from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { HAS_NATIVE } from '../run/tests/engines';
import { compiler, expectPastLimit } from './compiler';
import { haskell } from './haskell/cases';
import { java } from './java/cases';
import { rust } from './rust/cases';
import { times } from './text';

function labOf(source: Source, options?: BuildOptions) {
  const lab = compiler.lab(source, options);
  if (lab.status === 'refused') throw new Error(lab.problem.rendered);
  return lab;
}

function trialOf(source: Source, strategy?: StrategyName, options?: BuildOptions) {
  const lab = labOf(source, options);
  const trial = lab.build(strategy ?? lab.home);
  if (trial.status === 'refused') throw new Error(trial.problem.rendered);
  return trial;
}

/** The source lines of the listing's lines that have the word. */
function linesWith({ lines }: Listing, word: string) {
  return new Set(lines.filter(({ text }) => text.includes(word)).map((line) => line.sourceLine));
}

/** Each defines `north` on line 1 and calls it on line 5, and `south` on lines 2 and 7. */
const LINKED = [
  rust(`fn north(n: u128) -> u128 { n + 1 }
fn south(n: u128) -> u128 { n * 2 }
fn walk<T>(_: T) -> u128 {

    let n = north(3);

    south(n)
}
fn main() { println!("{}", walk(true)); }`),
  java(`class Main { static int north(int n) { return n + 1; }
    static int south(int n) { return n * 2; }
    static <T> int walk(T x) {

        int n = north(3);

        return south(n);
    }
    public static void main(String[] args) { System.out.println(walk(true)); }
}`),
  haskell(`north n = n + (1 :: Int)
south n = n * (2 :: Int)
walk m = case m of

  Nothing -> north 3

  Just _ -> south (walk Nothing)
main = print (walk (Just ()))`),
  {
    name: 'Program.cs',
    text: `class Program { static int north(int n) => n + 1;
    static int south(int n) => n * 2;
    static int walk<T>(T x) {

        int n = north(3);

        return south(n);
    }
    static void Main() { System.Console.WriteLine(walk(true)); }
}`,
  },
];

describe.each(LINKED)('$name', (source) => {
  test.each(STRATEGIES)('under %s has both listings linked to the source', async (strategy) => {
    const trial = trialOf(source, strategy, { optimise: false });
    for (const listing of [trial.lowered(), trial.assembly()]) {
      expect(linesWith(listing, 'north')).toEqual(new Set([1, 5]));
      expect(linesWith(listing, 'south')).toEqual(new Set([2, 7]));
    }
    expect((await trial.run())?.stdout).toBe('8\n');
  });

  test('has the code and the listings that `build` gives', () => {
    const trial = trialOf(source);
    const textOf = ({ lines }: Listing) => lines.map(({ text }) => `${text}\n`).join('');
    expect(trial.executable).toEqual(compiler.build(source).executable.bytes);
    expect(textOf(trial.lowered())).toBe(compiler.emit(source, 'lowered'));
    for (const symbol of textOf(trial.assembly()).split('\n\n')) {
      expect(compiler.emit(source, 'asm')).toContain(symbol);
    }
  });

  test('opened once, gives under each strategy what opening it anew does', () => {
    const program = compiler.open(source);
    for (const strategy of STRATEGIES) {
      expect(program.under(strategy).bodies()).toEqual(compiler.open(source, strategy).bodies());
    }
  });

  test('has a graph, with an edge for each call', () => {
    const graph = labOf(source).graph();
    if ('problem' in graph) throw new Error(graph.problem.rendered);
    const calls = graph.edges.filter(({ to }) => graph.nodes[to].function.endsWith('th'));
    expect(calls.map(({ line }) => line).sort()).toEqual([5, 7]);
  });
});

describe('a diagnostic', () => {
  test('has offsets in code units, and a column in code points', () => {
    const text = 'fn main() {\n    let _ = "😀"; nowhere();\n}';
    const start = text.indexOf('nowhere');
    expect(compiler.diagnose(rust(text))).toMatchObject({
      kind: 'invalid',
      range: { start, end: start + 'nowhere'.length, line: 2, column: 18 },
    });
  });

  test('is absent for a valid program, and has no range for one that is too large', () => {
    expect(compiler.diagnose(rust('fn main() {}'))).toBeNull();
    expect(compiler.diagnose(rust(' '.repeat(LIMITS.sourceBytes + 1)))).toMatchObject({
      kind: 'limit',
      range: null,
    });
  });

  test('points at a lone surrogate, which no real compiler could be shown', () => {
    expect(compiler.diagnose(rust("// 😀\nconst C: char = '\ud800';"))).toMatchObject({
      kind: 'invalid',
      range: { line: 2, column: 18 },
    });
  });

  test('of one strategy leaves the others and the graph to be had', async () => {
    const lab = labOf(
      rust(`fn nest<T>(x: T, n: u32) -> u32 { if n == 0 { 0 } else { 1 + nest((x,), n - 1) } }
        fn main() { print!("{}", nest(1, 3)) }`),
    );
    const refusal = lab.build('mono');
    expect(refusal).toMatchObject({ problem: { kind: 'inexpressible', range: { line: 1 } } });
    expect(structuredClone(refusal)).toEqual(refusal);
    expect(lab.graph()).toMatchObject({ cycle: [{ caller: 'nest', grows: true }] });
    const trial = lab.build('dictionary');
    expect(trial.status === 'built' && (await trial.run())?.stdout).toBe('3');
  });
});

describe('measuring', () => {
  const boxing = (ending: string) =>
    java(`class Main { public static void main(String[] args) {
      Object boxed = 1000; System.out.print((Integer) boxed); ${ending} } }`);
  const counts = { boxes: 1, casts: 1 };

  test.runIf(HAS_NATIVE)('gives the output, the counts and the time', async () => {
    const { time, ...run } = await trialOf(boxing('')).measure();
    expect(run).toMatchObject({ outcome: 'finished', stdout: '1000', counts });
    const spread = [Number.MIN_VALUE, time.lowerQuartile, time.median, time.upperQuartile];
    expect(spread.toSorted((a, b) => a - b)).toEqual(spread);
  });

  test.runIf(HAS_NATIVE)('times a program that would fail if its statics were kept', async () => {
    const once = java(`class Main { static int runs; public static void main(String[] args) {
      if (++runs > 1) throw new Error(); } }`);
    expect((await trialOf(once).measure())?.time?.runs).toBeGreaterThan(1);
  });

  test('gives counts and no time under the interpreter, or if the program fails', async () => {
    const interpreted = await trialOf(boxing('')).measure({ interpret: true });
    expect(interpreted).toMatchObject({ engine: 'interpreter', counts, time: null });
    const failed = await trialOf(boxing('throw new Error();')).measure();
    expect(failed).toMatchObject({ outcome: 'failed', counts, time: null });
  });

  test('gives neither if a limit stops it, and nothing for a library', async () => {
    const stopped = await trialOf(boxing('args = new String[1 << 30];')).measure();
    expect(stopped).toMatchObject({ outcome: 'heap-limit', time: null });
    expect(stopped).not.toHaveProperty('counts');
    expect(await trialOf(rust('pub fn root() {}')).measure()).toBeNull();
  });
});

test('a listing is cut at its limits, and says so', () => {
  const long = trialOf(rust(`fn main() { let _s = "${'😀'.repeat(500)}"; }`)).lowered();
  const line = long.lines.find(({ text }) => text.includes('😀'))?.text ?? '';
  expect(line).toMatch(/😀…$/u);
  expect(line.length).toBeLessThanOrEqual(LIMITS.listingColumns);

  const doubling = rust(`struct L<T>(T); struct R<T>(T); fn f8<T>() {} fn main() { f0::<u8>() }
    ${times(8, (i) => `fn f${i}<T>() { ${`f${i + 1}::<L<T>>(); f${i + 1}::<R<T>>();`.repeat(20)} }`)}`);
  const { lines, cut } = trialOf(doubling).assembly();
  expect([lines.length, cut]).toEqual([LIMITS.listingLines, expect.stringContaining('limit')]);
});

test('a name and an executable have their limits', () => {
  const named = (length: number) => rust(`fn main() { let ${'n'.repeat(length)} = 1; }`);
  expect(compiler.diagnose(named(LIMITS.nameLength))).toBeNull();
  expectPastLimit(named(LIMITS.nameLength + 1), 'limit of 1024 characters');

  const copies = rust(`fn long<const N: usize>() -> usize { "${'x'.repeat(200_000)}".len() }
    fn main() { ${times(170, (n) => `long::<${n}>();`)} }`);
  expectPastLimit(copies, 'limit of 32 MB');
});

test('a text that exhausts the parser is refused, again and again, and harms no grammar', () => {
  for (let turn = 0; turn < 3; turn++) {
    expectPastLimit(java(`x=${'<a'.repeat(8000)}`), 'limit of 128 MB');
    expect(LINKED.map((source) => compiler.diagnose(source))).toEqual([null, null, null, null]);
  }
});
