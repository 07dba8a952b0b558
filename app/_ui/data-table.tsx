import type { ReactNode } from 'react';

interface DataTableProps {
  readonly label: string;
  readonly headings: readonly ReactNode[];
  /** Rows, each of a `th` and then `td`s. */
  readonly children: ReactNode;
}

/** It scrolls sideways by itself where it is too wide. */
export function DataTable({ label, headings, children }: DataTableProps): ReactNode {
  return (
    <div className="card overflow-hidden">
      <div role="region" aria-label={label} tabIndex={0} className="scrolls relative">
        <table className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-2 [&_tbody_th]:font-medium [&_tbody_tr]:border-t [&_tbody_tr]:border-line">
          <thead>
            <tr className="align-bottom text-xs text-muted">
              {headings.map((heading, column) => (
                <th key={column} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
    </div>
  );
}
