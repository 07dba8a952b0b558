import { ordinalsOf, plainText } from '@/content/notes';
import type { NoteText } from '@/content/notes/note';

/** What storing a note needs to know of its text. An import works it out off the request thread. */
export interface Digest {
  readonly ordinals: readonly number[];
  readonly searchText: string;
}

export function digestOf(note: NoteText): Digest {
  const { front, back } = plainText(note);
  return { ordinals: ordinalsOf(note), searchText: searchable(`${front} ${back}`) };
}

const LOOK_ALIKES: Record<string, string> = { '%': '％', _: '＿', '\\': '＼' };

/**
 * Both a note and the words sought go through this. Case and accents go, and so do the characters
 * that mean something to LIKE, which Prisma's `contains` does not escape.
 */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\0\p{Cs}]/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[%_\\]/g, (special) => LOOK_ALIKES[special] ?? special);
}
