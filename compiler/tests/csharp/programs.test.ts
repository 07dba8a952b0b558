import { readFileSync } from 'node:fs';
import type { RunResult } from '@specimen/compiler';
import { beforeEach, describe, expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler, expectDiagnostic } from '../compiler';
import { csharp, programs, snippets } from './cases';
import { factLines, runLines } from './verdicts';

beforeEach(slowTheRunClock);

const linesOf = (run: RunResult) => runLines({ ...run, succeeded: run.outcome === 'finished' });

describe.each(programs)('$name', ({ text, verdictFile }) => {
  const program = compiler.open(csharp(text));
  const verdict = () => JSON.parse(readFileSync(verdictFile, 'utf8'));

  test('has the bodies that the JIT compiles', () => {
    const analysis = program.analyze();
    expect(analysis.strategy === 'clr' && factLines(analysis.facts)).toEqual(verdict().facts);
  });

  test('has a listing before and after the strategy', () => {
    for (const stage of ['core', 'lowered'] as const) expect(program.emit(stage)).toContain('Main');
  });

  // The interpreter has run it already, to find its bodies.
  test('does what the CLR does', async () => {
    expect(linesOf(await program.build().run())).toEqual(verdict().run);
  });
});

test.each(snippets('rejected'))('rejects with $message: $text', (snippet) =>
  expectDiagnostic('invalid', snippet),
);

test.each(snippets('refused'))('refuses by name: $message', (snippet) =>
  expectDiagnostic('unsupported', snippet),
);

test.each(snippets('faults'))('stops with $message', async (snippet) => {
  const { outcome, stderr } = await compiler.build(snippet).run({ interpret: true });
  expect([outcome, stderr.split('\n')[0]]).toEqual([
    'failed',
    `Unhandled exception. ${snippet.message}`,
  ]);
});
