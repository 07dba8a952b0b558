export interface ProsePart {
  readonly kind: 'text' | 'code' | 'math';
  /** Without its backticks or dollars. */
  readonly text: string;
}

/** The capture group makes `split` keep the marked parts, at the odd indices. */
const MARKED = /(`[^`]+`|\$[^$`]+\$)/;

/** Takes apart text with `code` in backticks and TeX in dollars. */
export function splitProse(prose: string): ProsePart[] {
  return prose.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return { kind: 'text', text: part };
    return { kind: part.startsWith('$') ? 'math' : 'code', text: part.slice(1, -1) };
  });
}
