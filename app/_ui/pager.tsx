import Link from 'next/link';
import type { ReactNode } from 'react';

interface PagerProps {
  readonly page: number;
  readonly pages: number;
  /** The words for the page before, and for the page after. */
  readonly labels: readonly [string, string];
  /** What the other pages' addresses keep. */
  readonly query?: Readonly<Record<string, string>>;
}

export function Pager({ page, pages, labels, query }: PagerProps): ReactNode {
  if (pages === 1) return null;
  const href = (to: number): string =>
    `?${new URLSearchParams({ ...query, page: String(to) }).toString()}`;
  return (
    <nav aria-label="Pages" className="grid grid-cols-3 items-center">
      {page > 1 && (
        <Link href={href(page - 1)} rel="prev" className="button justify-self-start">
          {labels[0]}
        </Link>
      )}
      <p className="col-start-2 text-center text-sm text-muted">
        Page {page} of {pages}
      </p>
      {page < pages && (
        <Link href={href(page + 1)} rel="next" className="button justify-self-end">
          {labels[1]}
        </Link>
      )}
    </nav>
  );
}
