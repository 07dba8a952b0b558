import { Diagnostic, loadCompiler, type Source } from '@specimen/compiler';
import fc from 'fast-check';
import { expect } from 'vitest';

/** What it makes of a large program does not depend on how fast or how busy the machine is. */
export const compiler = await loadCompiler({ verify: true, compileSeconds: 60 });

/** With the product's time limit, for a source that nothing else may stop. */
export const timedCompiler = await loadCompiler({ verify: true });

export const ENGINES = [{ interpret: false }, { interpret: true }];

/** Any other outcome, an exception of another kind included, fails the test. */
export function diagnosticOf(action: () => unknown): Diagnostic {
  try {
    action();
  } catch (error) {
    if (error instanceof Diagnostic) return error;
    throw error;
  }
  throw new Error('expected a diagnostic');
}

/** The diagnostic has the snippet's message, and points into it. */
export function expectDiagnostic(expected: string, snippet: Source & { message: string }) {
  const { kind, message, span } = diagnosticOf(() => compiler.analyze(snippet));
  expect({ kind, message }).toEqual({
    kind: expected,
    message: expect.stringContaining(snippet.message),
  });
  expect(span?.source).toBe(snippet);
}

export function expectPastLimit(source: Source, named: string, using = compiler) {
  const { kind, message } = diagnosticOf(() => using.build(source));
  expect({ kind, message }).toEqual({ kind: 'limit', message: expect.stringContaining(named) });
}

/** What comes of building these: `built`, or a kind of diagnostic. A crash fails the test. */
export function outcomesOf(sources: fc.Arbitrary<Source>, count: number) {
  const outcomes = new Set<string>();
  const property = fc.property(sources, (source) => {
    try {
      timedCompiler.build(source);
      outcomes.add('built');
    } catch (error) {
      if (!(error instanceof Diagnostic)) throw error;
      expect(error.render()).toContain(error.message);
      outcomes.add(error.kind);
    }
  });
  fc.assert(property, { seed: 1, numRuns: count, endOnFailure: true });
  return [...outcomes];
}
