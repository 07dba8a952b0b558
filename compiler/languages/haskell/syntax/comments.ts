/**
 * Blanks out comments, pragmas and `#!` lines before the grammar sees them. It would let a comment
 * run to the end of the file, and take `{--}` for the start of one.
 */
import { invalid } from '../../../diagnostics/diagnostic';
import type { Source, Span } from '../../../diagnostics/source';

/** One character of an operator. */
export const SYMBOL = String.raw`(?:(?![()[\]{},;\x60_"'])[\p{S}\p{P}])`;

/** Besides comments, it matches whatever may hold their marks and not be one, to step over it. */
const LEXEME = new RegExp(
  [
    String.raw`(?<line>^#!.*|--+(?!${SYMBOL}).*)`,
    String.raw`(?<block>\{-)`,
    String.raw`"(?:\\\s+\\|\\\^.|\\.|[^"\\\n])*"?`,
    String.raw`'(?:\\.[^'\s]*|[^'\\\n])'`,
    String.raw`[\p{L}_][\p{L}\p{N}_']*`,
    `${SYMBOL}+`,
  ].join('|'),
  'gmu',
);

export interface Uncommented {
  /** As long as the source, with every token where it was. */
  readonly text: string;
  readonly pragmas: readonly Span[];
}

export function blankComments(source: Source): Uncommented {
  const pragmas: Span[] = [];
  const lexemes = new RegExp(LEXEME);
  let text = '';
  for (let match = lexemes.exec(source.text); match; match = lexemes.exec(source.text)) {
    const { index: start, groups: { line, block } = {} } = match;
    if (!line && !block) continue;
    const end = block ? endOfBlock(source, start) : lexemes.lastIndex;
    if (source.text.startsWith('{-#', start)) pragmas.push({ source, start, end });
    text += source.text.slice(text.length, start);
    text += source.text.slice(start, end).replace(/[^\t\r\n]/g, ' ');
    lexemes.lastIndex = end;
  }
  return { text: text + source.text.slice(text.length), pragmas };
}

function endOfBlock(source: Source, start: number): number {
  const marks = /\{-|-\}/g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(source.text); mark; mark = marks.exec(source.text)) {
    depth += mark[0] === '{-' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return invalid({ source, start, end: start + 2 }, 'unterminated `{-`');
}
