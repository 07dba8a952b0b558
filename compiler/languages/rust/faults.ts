import { positionOf, type Span } from '../../diagnostics/source';

/** The prelude's files are named below this. */
export const LIBRARY_FOLDER = '<std>/';

/** The first line of a panic's message. */
export function faultHeading(span: Span): string {
  if (span.source.name.startsWith(LIBRARY_FOLDER)) {
    return "thread 'main' panicked in the standard library:\n";
  }
  const { line, column } = positionOf(span);
  return `thread 'main' panicked at ${span.source.name}:${line}:${column}:\n`;
}
