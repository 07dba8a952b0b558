/**
 * Links the lines of a listing to the source. A printer puts its text together from the inside out,
 * and does not know on which line a piece will land. So the piece carries a *mark* within the text,
 * which `linesOf` takes out at the end. A mark is a line number between two NULs, and no listing has
 * a NUL of its own, since literals are printed with escapes.
 */
import type { LinkedLine } from '../api-lab';
import { lineOf, type Span } from '../diagnostics/source';

/** Says that `text` starts with what `span`, in the program's own source, was turned into. */
export function marked(span: Span, text: string): string {
  return `\0${lineOf(span)}\0${text}`;
}

export function unmarked(text: string): string {
  const pieces = text.split('\0');
  return pieces.filter((_, index) => index % 2 === 0).join('');
}

/** The first mark on a line stands for all of it. */
export function linesOf(text: string): LinkedLine[] {
  const lines = text.trimEnd().split('\n');
  return lines.map((line) => {
    const [, mark] = line.split('\0', 2);
    return { text: unmarked(line), sourceLine: mark === undefined ? null : Number(mark) };
  });
}

/** Puts a blank line between one part and the next. */
export function paragraphs(parts: readonly (readonly LinkedLine[])[]): LinkedLine[] {
  return parts.flatMap((lines) => [{ text: '', sourceLine: null }, ...lines]).slice(1);
}

export function plainText(lines: readonly LinkedLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}
