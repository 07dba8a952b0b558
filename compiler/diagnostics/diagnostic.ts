import { lineText, positionOf, type Span } from './source';

/**
 * - `invalid`: the real compiler would reject the program too.
 * - `unsupported`: the program may be fine, but it is outside our subset.
 * - `inexpressible`: the chosen strategy cannot compile it, and no compiler that used it could.
 * - `limit`: it is past one of the stated limits.
 */
export type DiagnosticKind = 'invalid' | 'unsupported' | 'inexpressible' | 'limit';

export interface Note {
  readonly message: string;
  readonly span: Span | null;
}

/** Why the compiler stopped. Any other exception that leaves the compiler is a bug in it. */
export class Diagnostic extends Error {
  constructor(
    readonly kind: DiagnosticKind,
    message: string,
    readonly span: Span | null,
    readonly notes: readonly Note[] = [],
  ) {
    super(message);
  }

  /** The message, then the source line with carets under the span, then each note likewise. */
  render(): string {
    const heading = this.kind === 'unsupported' ? 'unsupported' : 'error';
    return [
      `${heading}: ${this.message}`,
      ...excerpt(this.span),
      ...this.notes.flatMap((note) => [`note: ${note.message}`, ...excerpt(note.span)]),
    ].join('\n');
  }
}

export function invalid(span: Span, message: string, notes: readonly Note[] = []): never {
  throw new Diagnostic('invalid', message, span, notes);
}

/** `construct` is a noun phrase: "a closure". */
export function unsupported(span: Span, construct: string): never {
  throw new Diagnostic('unsupported', `${construct} is outside the supported subset`, span);
}

export function pastLimit(span: Span | null, message: string): never {
  throw new Diagnostic('limit', message, span);
}

const EXCERPT_COLUMNS = 160;

function excerpt(span: Span | null): string[] {
  if (!span) return [];
  const { line, column } = positionOf(span);
  const skipped = Math.max(0, column - 1 - EXCERPT_COLUMNS / 2);
  const shown = Array.from(lineText(span.source, line)).slice(skipped, skipped + EXCERPT_COLUMNS);
  const before = shown.slice(0, column - 1 - skipped);
  const width = Math.max(1, Math.min(span.end - span.start, shown.length - before.length));
  const gutter = ' '.repeat(String(line).length);
  return [
    `${gutter}--> ${span.source.name}:${line}:${column}`,
    `${gutter} |`,
    `${line} | ${shown.join('').replace(/(?!\t)\p{Cc}/gu, '\uFFFD')}`,
    `${gutter} | ${before.map((char) => (char === '\t' ? char : ' ')).join('')}${'^'.repeat(width)}`,
  ];
}
