import type { Line, Token } from '@/content/highlight';

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join('');
}

/** The characters from `start` up to `end`, in their colours. */
export function sliceLine(line: Line, start: number, end: number): Line {
  const slice: Token[] = [];
  let offset = 0;
  for (const token of line) {
    const text = token.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    if (text) slice.push({ ...token, text });
    offset += token.text.length;
  }
  return slice;
}
