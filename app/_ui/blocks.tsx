import 'katex/dist/katex.min.css';
import katex from 'katex';
import type { ReactNode } from 'react';
import type { Block } from '@/content/presentation';
import { Prose } from './prose';

function Tex({ tex, displayMode = false }: { tex: string; displayMode?: boolean }): ReactNode {
  const html = katex.renderToString(tex, { displayMode, throwOnError: false, trust: false });
  return <span dangerouslySetInnerHTML={{ __html: html }} />;
}

export function RichText({ text }: { text: string }): ReactNode {
  return <Prose text={text} math={(tex) => <Tex tex={tex} />} />;
}

/** On a phone, a table with a row longer than this becomes a list of its rows. */
const LONGEST_PHONE_ROW = 70;

function Table({ header, rows }: { header: string[]; rows: string[][] }): ReactNode {
  const stacks = rows.some((row) => row.join('').length > LONGEST_PHONE_ROW);
  return (
    <table
      data-stacks={stacks || undefined}
      className="w-full text-left text-xs sm:text-sm [&_code]:bg-transparent [&_code]:p-0 [&_code]:text-[0.93em]"
    >
      <thead>
        <tr className="border-b border-edge">
          {header.map((cell, column) => (
            <th key={column} scope="col" className="py-1.5 pr-2 last:pr-0 sm:pr-4 font-semibold">
              <RichText text={cell} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className="border-b border-line last:border-0">
            {row.map((cell, column) => (
              <td
                key={column}
                data-heading={header[column]?.replace(/[`$]/g, '')}
                className="py-1.5 pr-2 last:pr-0 sm:pr-4 align-baseline"
              >
                <RichText text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What may be too wide scrolls by itself, and so must be reachable by keyboard. */
function Wide({ children }: { children: ReactNode }): ReactNode {
  return (
    <div tabIndex={0} className="overflow-x-auto overflow-y-hidden">
      {children}
    </div>
  );
}

function BlockView({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case 'paragraph':
      return (
        <p>
          <RichText text={block.text} />
        </p>
      );
    case 'rules':
      return (
        <p className="text-sm leading-relaxed text-muted">
          <RichText text={block.text} />
        </p>
      );
    case 'math':
      return (
        <Wide>
          <Tex tex={block.tex} displayMode />
        </Wide>
      );
    case 'verbatim':
      return <Verbatim text={block.text} />;
    case 'table':
      return (
        <Wide>
          <Table header={block.header} rows={block.rows} />
        </Wide>
      );
  }
}

export function Verbatim({ text }: { text: string }): ReactNode {
  return (
    <pre className="listing rounded-lg bg-sunken px-3 py-2 wrap-anywhere whitespace-pre-wrap">
      {text}
    </pre>
  );
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  return (
    <div className="space-y-2.5 leading-relaxed">
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  );
}
