import type { ReactNode } from 'react';
import { formatNumber } from '@/app/_lib/format';

interface DataTableProps {
  readonly caption: string;
  readonly columns: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly [string, ...(string | number)[]])[];
}

/** A chart's figures, as text. */
export function DataTable({ caption, columns, rows }: DataTableProps): ReactNode {
  return (
    <details className="text-sm">
      <summary className="w-fit py-1 text-muted hover:text-ink">
        Show as a table<span className="sr-only">: {caption}</span>
      </summary>
      <div role="group" aria-label={caption} tabIndex={0} className="scrolls mt-2 max-h-96">
        <table className="w-full text-right whitespace-nowrap tabular-nums [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1.5 [&_th:first-child]:text-left">
          <caption className="sr-only">{caption}</caption>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" className="font-semibold">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([heading, ...cells], row) => (
              <tr key={row} className="border-t border-line">
                <th scope="row" className="font-normal">
                  {heading}
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>{typeof cell === 'number' ? formatNumber(cell) : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
