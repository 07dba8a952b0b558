/** What the other tests of this folder expect is what rustc really does. */
import { readFileSync } from 'node:fs';
import { Diagnostic } from '@specimen/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askRustc, askRustcAlone } from '../../../oracle/rustc';
import { ORACLE_SEED } from '../../../oracle/tests/sample';
import { compiler } from '../compiler';
import { programs, rust, snippets } from './cases';
import { guardProgram } from './guard-programs';
import {
  arithmeticProgram,
  floatPrintingProgram,
  INTEGER_TYPES,
  PRINTABLE_PROGRAM,
} from './number-programs';

test.concurrent.for(programs)('the verdict recorded for $name', async (program, { expect }) => {
  const verdict = await askRustcAlone(program.text);
  expect(verdict.kind).not.toBe('rejected');
  await expect(`${JSON.stringify(verdict, null, 2)}\n`).toMatchFileSnapshot(program.verdictFile);
});

test.concurrent.each(snippets('rejected'))('rustc rejects $text', async ({ text }) => {
  expect((await askRustcAlone(text)).kind).toBe('rejected');
});

test.concurrent.each(snippets('refused'))('rustc accepts $message', async ({ text }) => {
  expect((await askRustcAlone(text)).kind).toBe('builds');
});

test.concurrent.each(snippets('faults'))("rustc's build stops with $message", async (snippet) => {
  const run = { stdout: 'before\n', panic: snippet.message, succeeded: false };
  expect(await askRustcAlone(snippet.text)).toMatchObject({ run });
});

test('behind random guards, the instances are right or refused', async () => {
  const sources = fc.sample(guardProgram, { seed: 1, numRuns: 600 });
  const verdicts = await askRustc(sources);
  let refused = 0;
  sources.forEach((source, index) => {
    try {
      expect(verdicts[index], source).toEqual({
        kind: 'builds',
        run: null,
        ...compiler.analyze(rust(source)).facts,
      });
    } catch (error) {
      if (!(error instanceof Diagnostic && error.message.includes('may or may not remove'))) {
        throw error;
      }
      refused++;
    }
  });
  expect(refused).toBeLessThan(sources.length / 2);
});

async function expectSameOutput(source: string) {
  const [verdict, run] = await Promise.all([
    askRustcAlone(source),
    compiler.build(rust(source)).run(),
  ]);
  expect(verdict).toMatchObject({ kind: 'builds', run: { succeeded: true } });
  expect(run).toMatchObject({ engine: 'native', outcome: 'finished' });
  expect(run.stdout.split('\n')).toEqual(verdict.run.stdout.split('\n'));
}

test.each(INTEGER_TYPES)('every operator and cast at the edges of %s', (type) =>
  expectSameOutput(arithmeticProgram(type)),
);

test(`thousands of floats from the seed ${ORACLE_SEED} print as in Rust`, () =>
  expectSameOutput(floatPrintingProgram(BigInt(ORACLE_SEED))));

test('every character that `{:?}` claims to know prints as in Rust', () =>
  expectSameOutput(PRINTABLE_PROGRAM));

test('in a batch, each program has its own vtables', async () => {
  const batch = programs.filter(({ name }) => name.endsWith('_objects.rs'));
  const recorded = batch.map(({ verdictFile }) => JSON.parse(readFileSync(verdictFile, 'utf8')));
  expect(recorded.map(({ vtables }) => vtables.length > 0)).toEqual([true, true]);
  expect(await askRustc(batch.map(({ text }) => text))).toEqual(recorded);
});
