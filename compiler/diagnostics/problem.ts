/** Diagnostics as plain data. */
import type { Problem, Refusal, SourceRange } from '../api-lab';
import { Diagnostic } from './diagnostic';
import { positionOf, type Source, type Span } from './source';

export function orRefusal<T>(source: Source, job: () => T): T | Refusal {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof Diagnostic)) throw error;
    return { status: 'refused', problem: problemOf(error, source) };
  }
}

function problemOf(diagnostic: Diagnostic, source: Source): Problem {
  const rangeOf = (span: Span | null): SourceRange | null =>
    span?.source === source ? { start: span.start, end: span.end, ...positionOf(span) } : null;
  return {
    kind: diagnostic.kind,
    message: diagnostic.message,
    range: rangeOf(diagnostic.span),
    notes: diagnostic.notes.map(({ message, span }) => ({ message, range: rangeOf(span) })),
    rendered: diagnostic.render(),
  };
}
