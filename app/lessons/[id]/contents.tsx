'use client';
import { useEffect, useState, type ReactNode } from 'react';
import type { Section } from '@/content/teaching/lesson';

/** A section is being read once its heading is this far up the window. */
const READING_LINE = 0.3;

function useCurrentSection(sections: readonly Section[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const hasBegun = ({ id }: Section): boolean =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) <
      innerHeight * READING_LINE;
    const follow = (): void => setCurrent(sections.findLast(hasBegun)?.id);
    addEventListener('scroll', follow, { passive: true });
    return (): void => removeEventListener('scroll', follow);
  }, [sections]);
  return current;
}

/** Beside the text where there is room, and otherwise folded above it. */
export function Contents({ sections }: { sections: readonly Section[] }): ReactNode {
  const current = useCurrentSection(sections);
  const list = (
    <ol className="text-sm">
      {sections.map(({ id, title, depth }) => (
        <li key={id}>
          <a
            href={`#${id}`}
            aria-current={id === current ? 'location' : undefined}
            className={`block border-l-2 border-line py-1.5 text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-accent ${depth === 2 ? 'pl-3' : 'pl-6'}`}
          >
            {title}
          </a>
        </li>
      ))}
    </ol>
  );
  return (
    <nav aria-label="Contents" className="measure col-start-1 row-span-2 row-start-1">
      <details className="card mt-5 px-4 py-1 xl:hidden">
        <summary className="py-2 text-sm font-medium">Contents</summary>
        <div className="pb-3">{list}</div>
      </details>
      <div className="sticky top-6 max-h-[calc(100dvh-3rem)] overflow-y-auto max-xl:hidden">
        <p className="eyebrow mb-2">Contents</p>
        {list}
      </div>
    </nav>
  );
}
