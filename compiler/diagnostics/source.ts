import type { Excerpt } from '../api-listing';
import { sideTable } from '../side-table';

export interface Source {
  /** The file name. Its extension picks the language. */
  readonly name: string;
  readonly text: string;
}

/** A range of a source's text, in UTF-16 code units, `end` excluded. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. The column counts code points, as rustc does. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStartsCache = sideTable<Source, readonly number[]>();

function lineStarts(source: Source): readonly number[] {
  let starts = lineStartsCache.get(source);
  if (!starts) {
    starts = [0, ...Array.from(source.text.matchAll(/\n/g), (match) => match.index + 1)];
    lineStartsCache.set(source, starts);
  }
  return starts;
}

export function lineOf({ source, start }: Span): number {
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= start) low = middle;
    else high = middle;
  }
  return low + 1;
}

export function positionOf(span: Span): Position {
  const line = lineOf(span);
  const before = span.source.text.slice(lineStarts(span.source)[line - 1], span.start);
  return { line, column: Array.from(before).length + 1 };
}

export function lineText(source: Source, line: number): string {
  const starts = lineStarts(source);
  return source.text.slice(starts[line - 1], starts[line]).replace(/\r?\n$/, '');
}

export function textOf({ source, start, end }: Span): string {
  return source.text.slice(start, end);
}

export function between(first: Span, last: Span): Span {
  return { ...first, end: last.end };
}

export function excerptOf(span: Span): Excerpt {
  return { start: span.start, end: span.end, line: lineOf(span), text: textOf(span) };
}

export function lastLineOf(span: Span): number {
  return lineOf({ ...span, start: span.end - 1 });
}
