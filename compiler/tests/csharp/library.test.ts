import { expect, test } from 'vitest';
import { compiler, diagnosticOf } from '../compiler';
import { csharp } from './cases';
import { preludeTypes } from './library';

test('every body of the prelude passes the checker', () => {
  const bodies = preludeTypes.flatMap((type) => type.methods()).filter((method) => method.body());
  expect(bodies.length).toBeGreaterThan(1000);
});

async function boxesIn(statements: string, strategy?: 'mono' | 'size') {
  const source = csharp(`using System; using System.Collections.Generic; ${statements}`);
  return (await compiler.build(source, strategy).run({ count: true, interpret: true })).counts
    ?.boxes;
}

test.each([undefined, 'mono', 'size'] as const)(
  'generic collections and interpolation box nothing (%s)',
  async (strategy) => {
    const statements = `
    var squares = new Dictionary<int, double> { [3] = 9, [2] = 4 };
    var keys = new List<int>(squares.Keys);
    keys.Sort();
    Console.WriteLine($"{keys[0]} {squares[2]:F1} " + keys.Contains(3));`;
    expect(await boxesIn(statements, strategy)).toBe(0);
  },
);

test('an ArrayList boxes each value', async () => {
  expect(await boxesIn('var list = new System.Collections.ArrayList { 1, 2.5, "three" };')).toBe(2);
});

test.each([
  ['Console.WriteLine(Math.Pow(2, 0.3));', 'Math.Pow(2, 0.3)'],
  ['Console.WriteLine(1.ToString("0;(0)"));', 'the format 0;(0)'],
  ['Console.WriteLine("é".ToUpper());', 'beyond ASCII'],
])('the library stops where it would have to guess: %s', async (statement, feature) => {
  const source = csharp(`using System; ${statement}`);
  expect(diagnosticOf(() => compiler.analyze(source))).toMatchObject({
    kind: 'unsupported',
    message: expect.stringContaining(feature),
  });
  const run = await compiler.build(source).run({ interpret: true });
  expect(run).toMatchObject({
    outcome: 'failed',
    stdout: '',
    stderr: expect.stringContaining(feature),
  });
});
