import type { ReactNode } from 'react';
import { splitProse } from '@/content/prose-parts';

export type RenderMath = (tex: string) => ReactNode;

/**
 * Text with `code` in backticks and TeX in dollars. It may quote a learner, so nothing in it is
 * taken as HTML. Without `math`, dollars are just dollars, and the browser needs no KaTeX.
 */
export function Prose({ text, math }: { text: string; math?: RenderMath }): ReactNode {
  return splitProse(text).map(({ kind, text: inside }, index) => {
    if (kind === 'text') return inside;
    if (kind === 'math') return math ? <span key={index}>{math(inside)}</span> : `$${inside}$`;
    return (
      <code key={index} className="rounded bg-sunken px-1 py-0.5 text-[0.875em] wrap-break-word">
        {inside}
      </code>
    );
  });
}
