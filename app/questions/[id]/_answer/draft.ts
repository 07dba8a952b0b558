/** An answer that is being typed lives in the browser's storage until its grade is on screen. */
import * as z from 'zod/mini';
import type { Input } from '@/content/presentation';

const draftSchema = z.object({
  /** The chosen option's index, where the input has options. */
  option: z.nullable(z.int()),
  /** What is typed in each option's field; for a text input, in its only field. */
  fields: z.record(z.string(), z.string()),
});
export type Draft = z.infer<typeof draftSchema>;

export const EMPTY_DRAFT: Draft = { option: null, fields: {} };

export function answerText(input: Input, { option, fields }: Draft): string {
  if (input.kind === 'text') return fields[0] ?? '';
  if (option === null) return '';
  const typed = fields[option]?.trim();
  return typed ? `${input.options[option]?.prefix.trimEnd()} ${typed}` : '';
}

/** A browser may refuse storage, or have none left. The form then works without it. */
function withStorage<Result>(access: (storage: Storage) => Result): Result | null {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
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
