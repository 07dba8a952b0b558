import { expect, test } from 'vitest';
import { file, inProcess, RUNS_NATIVELY, specimen } from './specimen';

const ZERO = file(
  'zero.rs',
  `fn zero<T: Default>() -> T { T::default() }
fn main() { println!("{} {} {}", zero::<i32>(), zero::<u32>(), zero::<bool>()); }
`,
);

test('the table has a column for each strategy, and a refusal is explained below it', () => {
  const { status, stdout, stderr } = specimen(['compare', ZERO]);
  expect([status, stderr]).toEqual([0, '']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/ {2,}/));
  expect(rows[0]).toEqual(['mono', 'erasure', 'dictionary', 'clr', 'size']);
  // With `main`: three types; none; one body; three value types; and sizes of 4 and 1.
  expect(rows[1]).toEqual(['bodies', '4', '-', '2', '4', '3']);
  if (RUNS_NATIVELY) expect(stdout).toMatch(/^run time, median +[\d.]+ [nµm]s +- /m);
  expect(stdout).toMatch(/erasure refuses it:\nerror: [^]*zero\.rs:1:/);
  expect(stdout).toContain('Every run prints the same 1 line.');
});

test('JSON has each run, with counts and no time under the interpreter, and a failure is status 1', async () => {
  const source = 'fn main() { print!("so far"); panic!("oh") }';
  const { status, stdout } = await inProcess([
    'compare',
    file('oh.rs', source),
    '--json',
    '--interpret',
  ]);
  const run = { outcome: 'failed', stdout: 'so far', counts: { casts: 0 }, time: null };
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    home: 'mono',
    strategies: Array(5).fill({ status: 'built', bodies: [{ label: 'main' }], run }),
  });
});

test('a wrong program gets its diagnostic once, and no table', async () => {
  expect(await inProcess(['compare', file('wrong.rs', 'fn main() { nowhere() }')])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: [^\n]*nowhere[^]*\^+\n$/),
  });
});
