import { LIMITS } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler, diagnosticOf, ENGINES, expectPastLimit, timedCompiler } from '../compiler';
import { times } from '../text';
import { rust } from './cases';

const expectLimit = (text: string, named: string) => expectPastLimit(rust(text), named);

test('the source may be 256 KB of UTF-8, and no more', () => {
  const padded = (filler: string) => `fn main() {} //${filler.repeat(LIMITS.sourceBytes - 15)}`;
  expect(compiler.build(rust(padded('x'))).hasMain).toBe(true);
  expectLimit(`${padded('x')}x`, '256 KB');
  expectLimit(padded('é'), '256 KB');
});

const NESTINGS = Object.entries({
  brackets: (depth: number) => `fn main() { ${'('.repeat(depth)}1${')'.repeat(depth)}; }`,
  blocks: (depth: number) => `fn main() { ${'{'.repeat(depth)}${'}'.repeat(depth)} }`,
  operators: (depth: number) => `fn main() { 1${' + 1'.repeat(depth)}; }`,
  loops: (depth: number) =>
    `fn main() { ${'loop {'.repeat(depth / 2)}${' break }'.repeat(depth / 2)} }`,
  types: (depth: number) => `fn main() { let x: ${'&'.repeat(depth)}u8; }`,
  patterns: (depth: number) => `fn main() { let ${'('.repeat(depth)}x${')'.repeat(depth)} = 1; }`,
  modules: (depth: number) => `${'mod m {'.repeat(depth)}${'}'.repeat(depth)} fn main() {}`,
});

test.each(NESTINGS)('%s may nest up to 200 deep', (_, nested) => {
  expect(compiler.build(rust(nested(190))).hasMain).toBe(true);
  expectLimit(nested(202), 'limit of 200');
  expectLimit(nested(10_000), 'limit of 200');
});

test('an alias that names itself is refused, not followed for ever', () => {
  expectLimit('type A = Vec<B>; type B = Option<A>;', 'limit of 200');
});

describe('instances', () => {
  const doubling = (levels: number) => `
    struct L<T>(T); struct R<T>(T);
    ${times(levels, (i) => `fn f${i}<T>() { f${i + 1}::<L<T>>(); f${i + 1}::<R<T>>(); }`)}
    fn f${levels}<T>() {}
    fn main() { f0::<u8>() }`;

  test('thousands are listed', () => {
    expect(compiler.analyze(rust(doubling(11))).facts.instances.f11).toHaveLength(2 ** 11);
  });

  test('more than 20,000 are refused', () => expectLimit(doubling(30), '20,000 instances'));

  test('a long chain of different functions is no runaway', () => {
    const chain = `struct W<T>(T);
      ${times(300, (i) => `fn f${i}<T>(x: T) { f${i + 1}(W(x)) }`)}
      fn f300<T>(x: T) {}
      fn main() { f0(1) }`;
    const last = `${'W<'.repeat(300)}i32${'>'.repeat(300)}`;
    expect(compiler.analyze(rust(chain)).facts.instances.f300).toEqual([last]);
  });

  test('a type too long to print is refused, not cut short', () => {
    const pairs = `${times(40, (i) => `fn f${i}<T>() { f${i + 1}::<(T, T)>() }`)}
      fn f40<T>() {}
      fn main() { f0::<u8>() }`;
    expect(diagnosticOf(() => compiler.analyze(rust(pairs))).message).toContain('2,000 parts');
  });
});

test('a compilation that does not end is stopped, and the next is unharmed', () => {
  expectPastLimit(rust('const ENDLESS: u8 = loop {};'), 'limit of 2 s', timedCompiler);
  expect(compiler.build(rust('fn main() { println!("{}", 1.5); }')).hasMain).toBe(true);
});

test('running out of time in the parser leaves it whole', () => {
  // Each macro parses all that it holds again, so this takes some 170 passes over 200 KB.
  const nested = `${'vec!['.repeat(170)}${'1,'.repeat(100_000)}${']'.repeat(170)}`;
  expectPastLimit(rust(`fn main() { ${nested}; }`), 'limit of 2 s', timedCompiler);
  expect(compiler.build(rust('fn main() { println!("{:?}", vec![1]); }')).hasMain).toBe(true);
});

test('a value of a gigabyte is refused', () => {
  expectLimit('fn main() { let grid = [[0u64; 100_000]; 100_000]; }', '1 GB');
});

describe.each(ENGINES)('a run (%o)', (engine) => {
  test.each([
    ['time-limit', 'fn main() { loop {} }'],
    ['heap-limit', 'fn main() { loop { Vec::<u8>::with_capacity(1 << 20); } }'],
    ['stack-limit', 'fn dive(pad: [u8; 4096]) { dive(pad) } fn main() { dive([0; 4096]) }'],
    ['output-limit', `fn main() { loop { println!("${'x'.repeat(200)}"); } }`],
  ])('stops at the %s', async (outcome, text) => {
    if (outcome !== 'time-limit') slowTheRunClock();
    const run = await compiler.build(rust(text)).run(engine);
    expect(run.outcome).toBe(outcome);
    expect(run.stderr).toContain(outcome.replace('-', ' '));
  });
});

test("a trait bound on a type nested near rustc's limit is refused, and a shallower one listed", () => {
  const chain = (length: number) => `struct W<T>(T); trait Any {} impl<T> Any for T {}
    ${times(length, (i) => `fn g${i}<T: Any>() { g${i + 1}::<W<T>>() }`)}
    fn g${length}<T: Any>() {}
    fn main() { g0::<u8>() }`;
  expect(compiler.analyze(rust(chain(119))).facts.instances.g119).toHaveLength(1);
  expect(diagnosticOf(() => compiler.analyze(rust(chain(120)))).message).toContain('120 deep');
});
