import { LIMITS } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { compiler, diagnosticOf, ENGINES, expectPastLimit, timedCompiler } from '../compiler';
import { times } from '../text';
import { haskell } from './cases';

const expectLimit = (text: string, named: string) => expectPastLimit(haskell(text), named);
const printed = async (text: string) => (await compiler.build(haskell(text)).run()).stdout;

test('the source may be 256 KB of UTF-8, and no more', () => {
  const padded = (filler: string) => `main = pure () --${filler.repeat(LIMITS.sourceBytes - 17)}`;
  expect(compiler.build(haskell(padded('x'))).hasMain).toBe(true);
  expectLimit(`${padded('x')}x`, '256 KB');
  expectLimit(padded('é'), '256 KB');
});

const wrapped = (open: string, inner: string, close: string, depth: number) =>
  open.repeat(depth) + inner + close.repeat(depth);

test.each([
  ['brackets', 100, (depth: number) => `x = ${wrapped('(', '1', ')', depth)}`],
  ['types', 100, (depth: number) => `x :: ${wrapped('[', 'Int', ']', depth)}\nx = []`],
  ['patterns', 100, (depth: number) => `f ${wrapped('(', 'x', ')', depth)} = x`],
  ['lambdas', 200, (depth: number) => `x = ${'\\_ -> '.repeat(depth)}()`],
  ['lets', 200, (depth: number) => `x = ${'let y = () in '.repeat(depth)}y`],
])('%s may nest up to %i deep', (_, limit, nested) => {
  const program = (depth: number) => `${nested(depth)}\nmain = pure ()`;
  expect(compiler.build(haskell(program(limit - 10))).hasMain).toBe(true);
  expectLimit(program(limit + 2), `limit of ${limit}`);
  expectLimit(program(600), `limit of ${limit}`);
});

test.each([
  ['statements', `main = do\n${times(300, () => '  putStr "x"')}`, 'x'.repeat(300)],
  ['elements', `main = print (length [${times(1000, () => ' 1,')} 1])`, '1001\n'],
  ['equations', `${times(300, (i) => `f ${i} = ${i}`)}\nmain = print (f 299)`, '299\n'],
  [
    'bindings',
    `f0 x = x\n${times(300, (i) => `f${i + 1} x = f${i} x + 1`)}\nmain = print (f300 0)`,
    '300\n',
  ],
])('hundreds of %s are no nesting', async (_, text, stdout) => {
  expect(await printed(text)).toBe(stdout);
});

test('a type that doubles at each step is refused, and the next program is unharmed', async () => {
  const doubling = `f0 x = (x, x)\n${times(8, (i) => `f${i + 1} x = f${i} (f${i} x)`)}`;
  const { kind } = diagnosticOf(() =>
    timedCompiler.build(haskell(`${doubling}\nmain = print (f8 ())`)),
  );
  expect(kind).toBe('limit');
  expect(await printed('main = print 1.5')).toBe('1.5\n');
});

describe.each(ENGINES)('a run (%o)', (engine) => {
  test.each([
    '9223372036854775807 + 1',
    '-9223372036854775807 - 2',
    'product [1 .. 21]',
    '2 ^ 63',
    '9223372036854775808',
    'abs (toInteger (minBound :: Int))',
    'toInteger (minBound :: Int) `div` (-1)',
    'floor 1e19',
  ])('stops where the Integer %s would wrap', async (expression) => {
    const run = await compiler.build(haskell(`main = print (${expression})`)).run(engine);
    expect(run).toMatchObject({ outcome: 'failed', stdout: '' });
    expect(run.stderr).toContain('Integer overflow');
  });
});

// The interpreter would reach its time limit before the others.
test.each([
  ['time-limit', 'spin :: Bool -> IO ()\nspin b = spin b\nmain = spin True'],
  ['output-limit', `main = putStr "${'x'.repeat(2000)}" >> main`],
  ['heap-limit', 'main = print (length (repeat () ++ []))'],
  [
    'stack-limit',
    'dive :: Bool -> Bool\ndive b = case dive b of { True -> False; _ -> b }\nmain = print (dive True)',
  ],
])('a native run stops at the %s', async (outcome, text) => {
  expect((await compiler.build(haskell(text)).run()).outcome).toBe(outcome);
});
