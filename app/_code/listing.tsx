import type { ReactNode } from 'react';
import type { Line } from './highlight';

interface ListingProps {
  readonly lines: readonly Line[];
  /** Line numbers, from 1. */
  readonly lit?: readonly number[];
  /** Leave out the lines that are not lit. */
  readonly excerpt?: boolean;
}

export function Tokens({ line }: { line: Line }): ReactNode {
  return line.map(({ text, color }, index) => (
    <span key={index} style={{ color }}>
      {text}
    </span>
  ));
}

/** In characters: the line numbers, and how far the rest of a wrapped line is set in. */
const GUTTER = 5;
const CONTINUATION = 2;

function indentOf(line: Line): number {
  return Math.max(
    0,
    line
      .map(({ text }) => text)
      .join('')
      .search(/\S/),
  );
}

/**
 * Long lines wrap, since a call that is scrolled out of sight is a wrong answer. The numbers are
 * real text, since questions refer to them, but a copy leaves them out.
 */
export function Listing({ lines, lit = [], excerpt = false }: ListingProps): ReactNode {
  return (
    <pre className="listing py-3 wrap-anywhere whitespace-pre-wrap">
      {lines.map((line, index) => {
        const isLit = lit.includes(index + 1);
        if (excerpt && !isLit) return null;
        const hang = GUTTER + indentOf(line) + CONTINUATION;
        return (
          <code
            key={index}
            style={{ paddingLeft: `${hang}ch`, textIndent: `-${hang}ch` }}
            className={`block border-l-3 pr-2 ${isLit ? 'border-lit-edge bg-lit' : 'border-transparent'}`}
          >
            <span data-lit={isLit || undefined} className="text-muted select-none">
              {`${index + 1}  `.padStart(GUTTER)}
            </span>
            <Tokens line={line} />
            {'\n'}
          </code>
        );
      })}
    </pre>
  );
}
