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

/** The numbers are real text, since questions refer to them, but a copy leaves them out. */
export function Listing({ lines, lit = [], excerpt = false }: ListingProps): ReactNode {
  return (
    <pre className="w-max min-w-full py-3">
      {lines.map((line, index) => {
        const isLit = lit.includes(index + 1);
        if (excerpt && !isLit) return null;
        return (
          <code key={index} className={`block pr-4 ${isLit ? 'bg-lit' : 'bg-surface'}`}>
            <span
              data-lit={isLit ? index + 1 : undefined}
              className="sticky left-0 inline-block w-[6ch] border-l-3 border-surface bg-inherit pr-[1ch] text-right text-muted select-none data-lit:border-lit-edge"
            >
              {`${index + 1} `}
            </span>
            <Tokens line={line} />
            {'\n'}
          </code>
        );
      })}
    </pre>
  );
}
