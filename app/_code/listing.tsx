import { Fragment, type ReactNode } from 'react';
import type { Line } from '@/content/highlight';
import { sliceLine, textOf } from './lines';

/** Part of a line that is wrapped in something. Spans are in order, after the indent, and apart. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly wrap: (code: ReactNode) => ReactNode;
}

/** By line number, from 1. */
export type SpansOf = (line: number) => readonly Span[];

export function Tokens({ line }: { line: Line }): ReactNode {
  return line.map(({ text, color }, index) => (
    <span key={index} style={{ color }}>
      {text}
    </span>
  ));
}

function Code(props: { line: Line; spans: readonly Span[]; from: number }): ReactNode {
  const { line, spans, from } = props;
  return (
    <>
      {spans.map(({ start, end, wrap }, index) => (
        <Fragment key={index}>
          <Tokens line={sliceLine(line, spans[index - 1]?.end ?? from, start)} />
          {wrap(<Tokens line={sliceLine(line, start, end)} />)}
        </Fragment>
      ))}
      <Tokens line={sliceLine(line, spans.at(-1)?.end ?? from, Infinity)} />
    </>
  );
}

/** In characters: the line numbers, and how far the rest of a wrapped line is set in. */
const GUTTER = 5;
const CONTINUATION = 2;

interface ListingLineProps {
  readonly label: number | string;
  readonly line: Line;
  readonly isLit: boolean;
  readonly spans?: readonly Span[];
  /** Where the listing is a grid. */
  readonly gridRow?: number;
}

/**
 * A long line wraps, since a call that is scrolled out of sight is a wrong answer. Its number is
 * real text, since questions refer to it, but a copy leaves it out.
 */
export function ListingLine(props: ListingLineProps): ReactNode {
  const { label, line, isLit, spans = [], gridRow } = props;
  const [indent = ''] = /^ */.exec(textOf(line)) ?? [];
  const hang = `(${GUTTER + CONTINUATION}ch + ${indent.length} * var(--indent-width))`;
  return (
    <code
      style={{ paddingLeft: `calc${hang}`, textIndent: `calc(-1 * ${hang})`, gridRow }}
      className={`block border-l-3 pr-2 wrap-anywhere whitespace-pre-wrap ${isLit ? 'border-lit-edge bg-lit' : 'border-transparent'}`}
    >
      <span data-lit={isLit || undefined} className="text-muted select-none">
        {`${label}  `.padStart(GUTTER)}
      </span>
      <span className="whitespace-pre [word-spacing:calc(var(--indent-width)-1ch)]">{indent}</span>
      <Code line={line} spans={spans} from={indent.length} />
      {'\n'}
    </code>
  );
}

interface ListingProps {
  readonly lines: readonly Line[];
  /** Line numbers, from 1. */
  readonly lit?: readonly number[];
  /** Leave out the lines that are not lit. */
  readonly excerpt?: boolean;
  readonly spansOf?: SpansOf;
}

export function Listing({ lines, lit = [], excerpt = false, spansOf }: ListingProps): ReactNode {
  return (
    <pre className="listing py-3">
      {lines.map((line, index) => {
        const number = index + 1;
        const isLit = lit.includes(number);
        if (excerpt && !isLit) return null;
        return (
          <ListingLine
            key={number}
            label={number}
            line={line}
            isLit={isLit}
            spans={spansOf?.(number)}
          />
        );
      })}
    </pre>
  );
}
