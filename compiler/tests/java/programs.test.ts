import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler, ENGINES, expectDiagnostic } from '../compiler';
import { java, programs, snippets } from './cases';
import { factLines, ourRunLines } from './verdicts';

beforeEach(slowTheRunClock);

describe.each(programs)('$name', ({ text, verdictFile }) => {
  const source = java(text);
  const verdict = () => JSON.parse(readFileSync(verdictFile, 'utf8'));

  test("has javac's casts, boxings and bridges, in its order", () => {
    expect(factLines(compiler.analyze(source).facts)).toEqual(verdict().facts);
  });

  test('has a listing at every stage', () => {
    const owner = verdict().facts[0].split('.')[0].split('$').at(-1);
    for (const stage of ['core', 'lowered', 'lir', 'asm'] as const) {
      expect(compiler.emit(source, stage)).toContain(owner);
    }
  });

  test('does what java does, natively and interpreted', async () => {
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
