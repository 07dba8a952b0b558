/** Respaces what the grammar would misread: tabs, and `[x|x<-xs]`, which it takes for a quasi-quote. */

const TAB_WIDTH = 8;
const LITERAL_OR_TIGHT_BAR = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|(\[)(?=[\p{L}\d_'.]*\|)/gu;

export interface Respaced {
  readonly text: string;
  /** Leads from an offset in `text` back to the original. */
  readonly offsetOf: (offset: number) => number;
}

export function respace(original: string): Respaced {
  const matches = [...original.matchAll(LITERAL_OR_TIGHT_BAR)];
  const brackets = new Set(matches.filter((match) => match[1]).map(({ index }) => index));
  if (brackets.size === 0 && !original.includes('\t')) {
    return { text: original, offsetOf: (offset) => offset };
  }

  const offsets: number[] = [];
  let text = '';
  let column = 0;
  for (const [offset, unit] of original.split('').entries()) {
    const piece = unit === '\t' ? ' '.repeat(TAB_WIDTH - (column % TAB_WIDTH)) : unit;
    offsets.push(...Array.from(piece, () => offset));
    text += piece;
    column = unit === '\n' ? 0 : column + piece.length;
    if (brackets.has(offset)) {
      offsets.push(offset + 1);
      text += ' ';
    }
  }
  return { text, offsetOf: (offset) => offsets[offset] ?? original.length };
}
