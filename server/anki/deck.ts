/** What reading a file yields, whatever its format. */
import { z } from 'zod';
import type { Note } from '@/content/notes/note';
import type { CarriedSchedule } from '../cards/store';
import type { Layout } from './layout';
import { OUR_DECK } from './our-collection';

/** A note whose fields are HTML that has been neither sanitised nor measured. */
export interface RawNote extends Omit<Note, 'format'> {
  /** Where the learner can find it: `Line 12`, or the start of its first field. */
  readonly place: string;
  /** False if the guid was made from its front, by which it then matches any note. */
  readonly hasOwnGuid: boolean;
  /** A text file does not say. */
  readonly modifiedAt: Date | null;
  readonly carried: readonly CarriedSchedule[];
}

export const problemSchema = z.object({
  place: z.string(),
  message: z.string(),
  /** Otherwise the note is imported, or there was none. */
  skipsNote: z.boolean(),
});
export type Problem = z.infer<typeof problemSchema>;

export interface Deck {
  readonly notes: readonly RawNote[];
  readonly problems: readonly Problem[];
  /** What the file holds and Specimen does not take, each as a noun phrase. */
  readonly losses: readonly string[];
  /** How a text file was read. */
  readonly layout: Layout | null;
}

/** `Languages::Old Norse` becomes `Languages::Old_Norse`. Anki's own deck and ours say nothing. */
export function tagsOfDeck(name: string): string[] {
  if (['', 'Default', OUR_DECK.name].includes(name)) return [];
  const levels = name.split('::').map((level) => level.trim().replace(/\s+/g, '_'));
  return [levels.join('::')];
}

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}
