import { notFound } from 'next/navigation';
import { cache } from 'react';
import { readIfFound } from '@/app/_lib/server';
import type { Paste } from '@/server/sets/pasting/schemas';
import { loadSet } from '../load';

/** Only an instructor pastes, and only into a draft. */
export async function requireDraft(setId: string): Promise<void> {
  const { role, phase } = await loadSet(setId);
  if (role !== 'instructor' || phase !== 'draft') notFound();
}

/** `null` if it is no longer kept. */
export const loadPaste = cache((setId: string, pasteId: string): Promise<Paste | null> =>
  readIfFound((api) => api.sets.pasted({ setId, pasteId })),
);
