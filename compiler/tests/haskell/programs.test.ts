import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler, ENGINES, expectDiagnostic } from '../compiler';
import { haskell, programs, snippets } from './cases';
import { factLines, ourRunLines } from './verdicts';

beforeEach(slowTheRunClock);

/** Each stage costs a compilation, so the programs take these in turn. */
const STAGES = ['core', 'lowered', 'lir', 'asm'] as const;
const cases = programs.map((one, index) => ({ ...one, stage: STAGES[index % STAGES.length] }));

describe.each(cases)('$name', ({ text, verdictFile, stage }) => {
  const source = haskell(text);
  const verdict = () => JSON.parse(readFileSync(verdictFile, 'utf8'));

  test("passes GHC's dictionaries", () => {
    expect(factLines(compiler.analyze(source).facts)).toEqual(verdict().facts);
  });

  test(`has a listing at the stage ${stage}`, () => {
    const name = verdict().run ? 'main' : /\w+/.exec(verdict().facts.at(-1))?.[0];
    expect(compiler.emit(source, stage)).toContain(name);
  });

  test("does what GHC's program does, natively and interpreted", async () => {
    const build = compiler.build(source);
    const { run } = verdict();
    expect(build.hasMain).toBe(run !== null);
    for (const engine of run ? ENGINES : []) {
      expect(ourRunLines(await build.run(engine)), JSON.stringify(engine)).toEqual(run);
    }
  });
});

test.each(snippets('rejected'))('rejects with $message: $text', (snippet) =>
  expectDiagnostic('invalid', snippet),
);

test.each(snippets('refused'))('refuses by name: $message', (snippet) =>
  expectDiagnostic('unsupported', snippet),
);

test.each(snippets('faults'))('stops with $message: $text', async (snippet) => {
  const build = compiler.build(snippet);
  for (const engine of ENGINES) {
    expect(await build.run(engine)).toMatchObject({
      outcome: 'failed',
      stdout: 'before\n',
      stderr: expect.stringContaining(snippet.message),
    });
  }
});
