/** Teaches markdown-it to find maths: `$…$`, `$$…$$`, and Anki's `\(…\)` and `\[…\]`. */
import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

/**
 * A single dollar opens maths only at the start of a word, and closes it only at the end of one,
 * which leaves `$5 and $10`, `$fEq[] ($p1Ord $dOrd)` and `Outer$Inner` as text.
 */
const FORMS = [
  ['display_maths', /\$\$((?:\\[^]|[^\\$`])+)\$\$/y],
  ['maths', /(?<![\w$])\$(?!\s)((?:\\.|[^\\$`\n])+)(?<![\s(])\$(?=(?:th|s)?(?!\w))/y],
  ['maths', /\\\(((?:\\[^()]|[^\\`])+)\\\)/y],
  ['display_maths', /\\\[((?:\\[^[\]]|[^\\`])+)\\\]/y],
] as const;

function inlineMaths(state: StateInline, silent: boolean): boolean {
  for (const [type, form] of FORMS) {
    form.lastIndex = state.pos;
    const tex = form.exec(state.src)?.[1];
    if (tex === undefined || form.lastIndex > state.posMax) continue;
    if (!silent) state.push(type, '', 0).content = tex;
    state.pos = form.lastIndex;
    return true;
  }
  return false;
}

/** Without this, a formula's line that begins with `+` or `-` would begin a list. */
function blockMaths(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const line = (at: number): string => state.getLines(at, at + 1, state.blkIndent, false).trim();
  if (line(first) !== '$$') return false;
  let last = first + 1;
  while (last < end && !line(last).includes('$$')) last++;
  if (last === end || line(last) !== '$$') return false;
  if (silent) return true;
  state.push('display_maths', '', 0).content = state.getLines(first + 1, last, 0, false);
  state.line = last + 1;
  return true;
}

export function maths(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('escape', 'maths', inlineMaths);
  markdown.block.ruler.after('fence', 'maths', blockMaths, { alt: ['paragraph'] });
}
