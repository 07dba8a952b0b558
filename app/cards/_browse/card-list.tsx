'use client';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { counted } from '@/app/_lib/format';
import { useHydrated } from '@/app/_lib/hooks';
import { TagList } from '@/app/_ui/tag-list';
import type { Listing, Selection } from '@/server/cards/browse';
import type { Search } from '@/server/cards/search';
import { CardActions } from './card-actions';
import { StandingView } from './standing';

export function CardList({ listing, search }: { listing: Listing; search: Search }): ReactNode {
  const { cards, total, undoable } = listing;
  const [ticked, setTicked] = useState<readonly string[] | 'all'>([]);
  const isLive = useHydrated();
  const ids = cards.map(({ id }) => id).filter((id) => ticked === 'all' || ticked.includes(id));
  const selection: Selection = ticked === 'all' ? { search } : { ids };
  const size = ticked === 'all' ? total : ids.length;
  const toggle = (id: string): void =>
    setTicked(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

  return (
    <section aria-label="Results" className="card">
      <div className="sticky top-0 z-1 space-y-2 rounded-xl bg-surface px-4 py-2">
        <label className="flex min-h-10 w-fit items-center gap-3 text-sm font-medium">
          <input
            type="checkbox"
            className="size-5 accent-accent"
            disabled={!isLive || total === 0}
            checked={total > 0 && size === total}
            onChange={({ target }) => setTicked(target.checked ? 'all' : [])}
          />
          {total === 0 ? 'No card matches' : `Select all ${counted(total, 'card')}`}
        </label>
        <CardActions {...{ selection, size, undoable }} onDone={() => setTicked([])} />
      </div>
      <ul aria-label="Cards">
        {cards.map(({ id, text, variety, tags, standing }) => (
          <li key={id} className="flex items-start gap-3 border-t border-line px-4 py-3">
            <input
              type="checkbox"
              aria-label={`Select: ${text}`}
              className="mt-0.5 size-5 shrink-0 scroll-mt-40 accent-accent"
              disabled={!isLive}
              checked={ids.includes(id)}
              onChange={() => toggle(id)}
            />
            <div className="min-w-0 grow space-y-1.5">
              <Link
                href={`/cards/${id}`}
                prefetch={false}
                className="line-clamp-2 scroll-mt-40 wrap-anywhere hover:underline"
              >
                {text || 'A card with no text'}
              </Link>
              <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
                <div className="flex min-w-0 flex-wrap items-center gap-2 text-xs text-muted">
                  <TagList tags={tags} />
                  {variety}
                </div>
                <StandingView standing={standing} />
              </div>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
