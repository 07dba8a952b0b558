import type { ReactNode } from 'react';
import { NavLink } from './nav-link';

/** The title of a page about cards, and the way to the others. */
export function StudyHeader({ title }: { title: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <h1 className="title">{title}</h1>
      <nav aria-label="Cards" className="flex gap-1">
        <NavLink href="/review" exact>
          Today
        </NavLink>
        <NavLink href="/cards" exact>
          Browse
        </NavLink>
        <NavLink href="/cards/new">Write</NavLink>
        <NavLink href="/review/options">Options</NavLink>
      </nav>
    </div>
  );
}
