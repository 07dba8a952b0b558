import { LIMITS } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler, diagnosticOf, ENGINES, expectPastLimit, timedCompiler } from '../compiler';
import { times } from '../text';
import { java } from './cases';

const main = (body: string, members = '') => ({
  name: 'Main.java',
  text: `class Main { ${members} public static void main(String[] args) { ${body} } }`,
});
const printed = async (source) => (await compiler.build(source).run()).stdout;

test('the source may be 256 KB, and no more', () => {
  const padded = (size: number) => java('class Main { } //'.padEnd(size, 'x'));
  expect(compiler.build(padded(LIMITS.sourceBytes)).hasMain).toBe(false);
  expectPastLimit(padded(LIMITS.sourceBytes + 1), '256 KB');
});

const NESTINGS = Object.entries({
  brackets: (depth: number) => main(`int n = ${'('.repeat(depth)}1${')'.repeat(depth)};`),
  blocks: (depth: number) => main('{'.repeat(depth) + '}'.repeat(depth)),
  operators: (depth: number) => main(`int n = 1; n = n${' + n'.repeat(depth)};`),
  concatenations: (depth: number) => main(`String s = ""${' + args'.repeat(depth)};`),
  conditionals: (depth: number) => main(`Object o = ${'args == null ? 1 : '.repeat(depth)}"";`),
  'else-ifs': (depth: number) => main(`${'if (args == null) ; else '.repeat(depth)};`),
  calls: (depth: number) => main(`""${'.trim()'.repeat(depth)};`),
  casts: (depth: number) => main(`Object o = ${'(Object) '.repeat(depth)}1;`),
  types: (depth: number) => main(`${'Comparable<'.repeat(depth)}Main${'>'.repeat(depth)} c;`),
  classes: (depth: number) =>
    main('', times(depth, (i) => `static class C${i} {`) + '}'.repeat(depth)),
});

test.each(NESTINGS)('%s may nest up to 200 deep', (_, nested) => {
  expect(compiler.build(nested(186)).hasMain).toBe(true);
  expectPastLimit(nested(202), 'limit of 200');
  expectPastLimit(nested(10_000), 'limit of 200');
});

test('generic calls may nest as deep as people write them', async () => {
  const wrap = 'static <T> T id(T x) { return x; } static <T> T id(T x, int y) { return x; }';
  const body = `System.out.print(${'id('.repeat(30)}7${')'.repeat(30)} + 1);`;
  expect(await printed(main(body, wrap))).toBe('8');
});

test('three hundred classes get a bridge each', () => {
  const classes = times(
    300,
    (i) => `class C${i} implements Comparable<C${i}> {
    public int compareTo(C${i} other) { return ${i}; } }`,
  );
  expect(compiler.analyze(java(classes)).facts.bridges).toHaveLength(300);
});

test('a class may have a hundred generic ancestors', async () => {
  const chain = times(100, (i) => `static class C${i + 1}<T> extends C${i}<T> { }`);
  const root = 'static class C0<T> { T same(T x) { return x; } }';
  expect(
    await printed(main('System.out.print(new C100<String>().same("ab").length());', root + chain)),
  ).toBe('2');
});

test('interfaces that meet again and again are not searched path by path', async () => {
  const diamonds = times(
    24,
    (i) => `interface L${i}<T> extends I${i}<T> { } interface R${i}<T> extends I${i}<T> { }
    interface I${i + 1}<T> extends L${i}<T>, R${i}<T> { }`,
  );
  const ends =
    'interface I0<T> { default T same(T x) { return x; } } static class C implements I24<String> { }';
  expect(
    await printed(main('System.out.print(new C().same("ab").length());', ends + diamonds)),
  ).toBe('2');
});

test('a subtype check that never ends is stopped', () => {
  const expansive = 'interface N<Z> { } static class C<X> implements N<N<? super C<C<X>>>> { }';
  const source = main('N<? super C<Byte>> n = new C<Byte>();', expansive);
  expect(['invalid', 'limit']).toContain(diagnosticOf(() => timedCompiler.analyze(source)).kind);
});

test('a type or a constant that doubles on each line is stopped', () => {
  const pair = 'static class P<A, B> { } static <T> P<T, T> twice(T x) { return null; }';
  const types = times(60, (i) => `var v${i + 1} = twice(v${i});`);
  const strings = times(60, (i) => `final String v${i + 1} = v${i} + v${i};`);
  for (const source of [
    main(`var v0 = 0; ${types}`, pair),
    main(`final String v0 = "x"; ${strings}`),
  ]) {
    expect(['invalid', 'limit']).toContain(diagnosticOf(() => timedCompiler.build(source)).kind);
  }
});

describe.each(ENGINES)('a run (%o)', (engine) => {
  test.each([
    ['time-limit', 'while (true) { }'],
    ['heap-limit', 'while (true) args = new String[1 << 24];'],
    ['stack-limit', 'main(args);'],
  ])('stops at the %s', async (outcome, body) => {
    if (outcome !== 'time-limit') slowTheRunClock();
    const run = await compiler.build(main(body)).run(engine);
    expect(run.outcome).toBe(outcome);
    expect(run.stderr).toContain(outcome.replace('-', ' '));
  });
});

// Interpreted, printing this much can take longer than the time limit allows.
test('a native run stops at the output limit', async () => {
  const run = await compiler
    .build(main(`while (true) System.out.println("${'x'.repeat(200)}");`))
    .run();
  expect(run.outcome).toBe('output-limit');
});
