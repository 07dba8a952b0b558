'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

interface NavLinkProps {
  readonly href: string;
  /** Not current on the pages below `href`. */
  readonly exact?: boolean;
  readonly children: ReactNode;
}

export function NavLink({ href, exact = false, children }: NavLinkProps): ReactNode {
  const path = usePathname();
  const isCurrent = path === href || (!exact && path.startsWith(`${href}/`));
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={isCurrent ? 'page' : undefined}
      className="button button-quiet px-2 aria-[current]:bg-accent-soft aria-[current]:text-accent sm:px-3"
    >
      {children}
    </Link>
  );
}
