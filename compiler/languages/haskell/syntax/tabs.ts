const TAB_WIDTH = 8;

/** The grammar misreads tabs. `offsetOf` leads from the expanded text back to the original. */
export function expandTabs(original: string): {
  text: string;
  offsetOf: (offset: number) => number;
} {
  if (!original.includes('\t')) return { text: original, offsetOf: (offset) => offset };
  const offsets: number[] = [];
  let text = '';
  let column = 0;
  for (const [offset, unit] of original.split('').entries()) {
    const piece = unit === '\t' ? ' '.repeat(TAB_WIDTH - (column % TAB_WIDTH)) : unit;
    for (let count = 0; count < piece.length; count++) offsets.push(offset);
    text += piece;
    column = unit === '\n' ? 0 : column + piece.length;
  }
  return { text, offsetOf: (offset) => offsets[offset] ?? original.length };
}
