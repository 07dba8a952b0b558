import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { dispatchingOf } from '../../../oracle/rust-vtables';
import { slowTheRunClock } from '../../run/tests/clock';
import { lazy } from '../../support';
import { compiler, diagnosticOf, ENGINES, expectDiagnostic } from '../compiler';
import { programs, snippets } from './cases';

beforeEach(slowTheRunClock);

describe.each(programs)('$name', (program) => {
  const verdict = JSON.parse(readFileSync(program.verdictFile, 'utf8'));

  if (verdict.kind === 'diverges') {
    test('runs away, as under rustc, and does not build', () => {
      const { facts, cycle } = compiler.analyze(program);
      expect(facts).toEqual({ diverges: true });
      expect(cycle.map((call) => call.line)).toContain(verdict.line);
      expect(diagnosticOf(() => compiler.build(program)).kind).toBe('inexpressible');
    });
    return;
  }

  const opened = lazy(() => compiler.open(program));
  const analysis = lazy(() => opened().analyze());
  const build = lazy(() => opened().build());

  test("has rustc's instances, in its order", () => {
    const { facts } = analysis();
    expect(JSON.stringify(facts, null, 1)).toBe(
      JSON.stringify({ instances: verdict.instances }, null, 1),
    );
  });

  if (verdict.vtables) {
    test("has rustc's vtables, and calls through the same slots", () => {
      const { vtables, virtualCalls } = verdict;
      const { tables, calls } = analysis().vtables;
      const oursWith = (some) =>
        dispatchingOf({ ...analysis(), vtables: { tables, calls: some } }, program.text);
      // rustc calls a boxed closure from the library's impl for `Box`, and we from the caller.
      const isOnlyOurs = (call) => {
        const [caller] = Object.keys(oursWith([call]).virtualCalls);
        return call.slot.name.startsWith('Fn') && !virtualCalls[caller]?.includes(call.slot.offset);
      };
      expect(oursWith(calls.filter((call) => !isOnlyOurs(call)))).toEqual({
        vtables,
        virtualCalls,
      });
    });
  }

  test('has a listing at every stage', () => {
    const { nodes } = analysis().graph;
    expect(opened().emit('core')).toMatch(/^fn /m);
    for (const stage of ['lowered', 'lir', 'asm'] as const) {
      const listing = opened().emit(stage);
      expect(nodes.filter(({ label }) => !listing.includes(label))).toEqual([]);
    }
  });

  if (verdict.run) {
    test.each(ENGINES)("prints what rustc's build prints (%o)", async (engine) => {
      const { stdout, outcome } = await build().run(engine);
      expect(stdout).toBe(verdict.run.stdout);
      expect(outcome).toBe(verdict.run.succeeded ? 'finished' : 'failed');
    });
  } else {
    test('is a library, which builds but does not run', async () => {
      expect(build().executable.symbols.some(({ origin }) => origin === 'program')).toBe(true);
      await expect(build().run()).rejects.toThrow('no `main`');
    });
  }
});

test.each(snippets('rejected'))('rejects with $message: $text', (snippet) =>
  expectDiagnostic('invalid', snippet),
);

test.each(snippets('refused'))('refuses by name: $message', (snippet) =>
  expectDiagnostic('unsupported', snippet),
);

describe.each(snippets('faults'))('stops with $message', (snippet) => {
  test.each(ENGINES)('%o', async (engine) => {
    const { outcome, stdout, stderr } = await compiler.build(snippet).run(engine);
    expect({ outcome, stdout }).toEqual({ outcome: 'failed', stdout: 'before\n' });
    expect(stderr).toMatch(
      /^thread 'main' panicked (at case\.rs:\d+:\d+|in the standard library):\n/,
    );
    expect(stderr).toContain(snippet.message);
  });
});
