import Link from 'next/link';
import type { ReactNode } from 'react';

interface RowLinkProps {
  readonly href: string;
  readonly title: ReactNode;
  readonly detail: ReactNode;
  readonly aside: ReactNode;
}

export function RowLink({ href, title, detail, aside }: RowLinkProps): ReactNode {
  return (
    <li>
      <Link
        href={href}
        prefetch={false}
        className="flex items-center justify-between gap-4 px-4 py-3 -outline-offset-2 hover:bg-sunken sm:px-5"
      >
        <span className="min-w-0">
          <span className="block font-medium">{title}</span>
          <span className="line-clamp-2 text-sm wrap-anywhere text-muted">{detail}</span>
        </span>
        {aside}
      </Link>
    </li>
  );
}

export function RowList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ol aria-label={label} className="card divide-y divide-line overflow-hidden">
      {children}
    </ol>
  );
}
