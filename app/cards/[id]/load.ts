import { cache } from 'react';
import { readOrNotFound } from '@/app/_lib/server';
import { reviewPath, tagsIn, type TagQuery } from '@/app/_lib/tags';
import type { Detail } from '@/server/cards/detail';

export const loadCard = cache((id: string): Promise<Detail> =>
  readOrNotFound((api) => api.cards.get({ id })),
);

/** The review that this page was opened from, if any. */
export async function reviewBehind(query: TagQuery): Promise<string | null> {
  const { from } = await query.searchParams;
  return from === 'review' ? reviewPath(await tagsIn(query)) : null;
}
