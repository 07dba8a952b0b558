/** An answer that is being typed lives in the browser's storage until its grade is on screen. */
import * as z from 'zod/mini';
import { withStorage } from '@/app/_lib/storage';
import type { Input } from '@/content/presentation';

export const draftSchema = z.object({
  /** The whole answer, where it is typed as one text. The rest then does not count. */
  typed: z.nullable(z.string()),
  /** The chosen option or the marked places, as indices. An empty list is the answer "none". */
  chosen: z.nullable(z.array(z.int())),
  /** What is in the field of each option, place or blank, chosen or not. */
  fields: z.record(z.string(), z.string()),
});
export type Draft = z.infer<typeof draftSchema>;

export const EMPTY_DRAFT: Draft = { typed: null, chosen: null, fields: {} };

export function answerText(input: Input, { typed, chosen, fields }: Draft): string {
  if (typed !== null || input.kind === 'text') return typed ?? '';
  const linesOf = (
    entries: readonly { prefix: string }[],
    counts: (index: number) => boolean,
  ): string =>
    entries
      .flatMap(({ prefix }, index) => {
        const field = counts(index) && fields[index]?.trim();
        return field ? `${prefix.trimEnd()} ${field}` : [];
      })
      .join('\n');
  if (input.kind === 'blanks') return linesOf(input.blanks, () => true);
  if (chosen === null) return '';
  if (input.kind === 'places' && chosen.length === 0) return input.none.answer;
  const entries = input.kind === 'places' ? input.places : input.options;
  return linesOf(entries, (index) => chosen.includes(index));
}

const keyOf = (attemptId: string): string => `draft:${attemptId}`;

export function loadDraft(attemptId: string): Draft | null {
  return withStorage((storage) =>
    draftSchema.parse(JSON.parse(storage.getItem(keyOf(attemptId)) ?? '')),
  );
}

export function saveDraft(attemptId: string, draft: Draft): void {
  withStorage((storage) => storage.setItem(keyOf(attemptId), JSON.stringify(draft)));
}

export function discardDraft(attemptId: string): void {
  withStorage((storage) => storage.removeItem(keyOf(attemptId)));
}
