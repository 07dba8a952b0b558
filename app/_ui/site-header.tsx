import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Viewer } from '@/server/auth/auth';
import { NavLink } from './nav-link';
import { ThemeToggle } from './theme-toggle';

export function SiteHeader({ viewer }: { viewer: Viewer | null }): ReactNode {
  return (
    <header className="border-b border-line bg-surface">
      <div className="mx-auto flex max-w-360 flex-wrap items-center px-4 py-2 sm:px-8">
        <Link
          href="/"
          prefetch={false}
          className="mr-auto font-serif text-xl font-semibold lg:mr-6"
        >
          Specimen
          <span aria-hidden className="font-mono text-base text-accent max-sm:hidden">
            {'<T>'}
          </span>
        </Link>
        <nav
          aria-label="Site"
          className="flex flex-wrap max-lg:order-last max-lg:basis-full max-sm:-mx-2 max-sm:grow max-sm:justify-between max-sm:*:px-1 max-sm:*:text-xs sm:gap-1 lg:grow"
        >
          <NavLink href="/lessons">Lessons</NavLink>
          <NavLink href="/practice">Practice</NavLink>
          <NavLink href="/playground">Playground</NavLink>
          <NavLink href="/review">Review</NavLink>
          <NavLink href="/progress">Progress</NavLink>
          <NavLink href="/history">History</NavLink>
        </nav>
        <nav aria-label="You" className="flex sm:gap-1">
          <NavLink href="/courses">Courses</NavLink>
          {viewer && !viewer.isGuest ? (
            <NavLink href="/account">Account</NavLink>
          ) : (
            <NavLink href="/sign-in">Sign in</NavLink>
          )}
        </nav>
        <ThemeToggle />
      </div>
    </header>
  );
}
