/** A formula, by KaTeX, at a bounded cost. */
import katex, { type KatexOptions } from 'katex';
import { escapeText } from './html';
import { MARK_END, MARK_START, withoutReserved } from './syntax';

/** A few characters of these can ask for any amount of work: macros, and a count of columns. */
const UNBOUNDED =
  /\\(?:[gex]?def|(?:future)?let|(?:re|provide)?(?:new)?command)(?![a-z])|align(?:ed)?at/;
/** Inline maths that is longer may not fit on a phone. */
const LONGEST_UNSCROLLED = 60;

const OPTIONS: KatexOptions = {
  strict: 'ignore',
  maxSize: 20,
  maxExpand: 500,
  trust: (context) => context.command === '\\htmlClass' && context.class === 'cloze',
};

function attempt(tex: string, displayMode: boolean): string | null {
  try {
    return katex.renderToString(tex, { ...OPTIONS, displayMode });
  } catch {
    // Bad TeX, or nesting that overflows the stack.
    return null;
  }
}

export const asSource = (tex: string): string =>
  `<code class="unset-maths">${escapeText(withoutReserved(tex))}</code>`;

/** What cannot be typeset is shown as its source. */
export function typeset(tex: string, isDisplayed: boolean): string {
  const bare = withoutReserved(tex);
  if (UNBOUNDED.test(bare)) return asSource(tex);
  const marked = tex.replaceAll(MARK_START, '{\\htmlClass{cloze}{').replaceAll(MARK_END, '}}');
  // A deletion that is no group, such as one across the columns of a matrix, goes unmarked.
  const html =
    attempt(marked, isDisplayed) ?? (marked === bare ? null : attempt(bare, isDisplayed));
  if (html === null) return asSource(tex);
  if (isDisplayed) return `<span class="wide" tabindex="0">${html}</span>`;
  return bare.length > LONGEST_UNSCROLLED
    ? `<span class="wide-inline" tabindex="0">${html}</span>`
    : html;
}
