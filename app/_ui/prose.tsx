import type { ReactNode } from 'react';

export type RenderMath = (tex: string) => ReactNode;

/** The capture group makes `split` keep the marked parts, at the odd indices. */
const MARKED = /(`[^`]+`|\$[^$`]+\$)/;

/**
 * Text with `code` in backticks and TeX in dollars. It may quote a learner, so nothing in it is
 * taken as HTML. Without `math`, dollars are just dollars, and the browser needs no KaTeX.
 */
export function Prose({ text, math }: { text: string; math?: RenderMath }): ReactNode {
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    const inside = part.slice(1, -1);
    if (part.startsWith('$')) return math ? <span key={index}>{math(inside)}</span> : part;
    return (
      <code key={index} className="rounded bg-sunken px-1 py-0.5 text-[0.875em] wrap-break-word">
        {inside}
      </code>
    );
  });
}
