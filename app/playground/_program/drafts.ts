/**
 * What was typed is kept in the browser. The first change to a program starts a *draft* of its own,
 * so opening a link or an example never overwrites one.
 */
import { z } from 'zod';
import { withStorage } from '@/app/_lib/storage';
import { languageSchema } from '@/content/presentation';
import type { Program } from '@/server/compute/jobs';

const PREFIX = 'specimen-playground:';
const MOST_DRAFTS = 8;

const draftSchema = z.object({
  id: z.string(),
  savedAt: z.number(),
  program: z.object({ language: languageSchema, source: z.string() }),
});
export type Draft = z.infer<typeof draftSchema>;

export function readDraft(id: string): Draft | null {
  return withStorage((storage) =>
    draftSchema.parse(JSON.parse(storage.getItem(PREFIX + id) ?? '')),
  );
}

/** The latest first. */
export function readDrafts(): Draft[] {
  return (withStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Whether the browser took it. */
export function saveDraft(id: string, program: Program): boolean {
  const draft: Draft = { id, savedAt: Date.now(), program };
  const isSaved = withStorage((storage) => {
    const isNew = storage.getItem(PREFIX + id) === null;
    storage.setItem(PREFIX + id, JSON.stringify(draft));
    for (const old of isNew ? readDrafts().slice(MOST_DRAFTS) : []) {
      storage.removeItem(PREFIX + old.id);
    }
    return true;
  });
  return isSaved ?? false;
}
