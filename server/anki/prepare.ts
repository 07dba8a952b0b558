/** Makes notes from a file fit to store: sanitised, within the limits, and with something to ask. */
import { plainText, sanitizeField } from '@/content/notes';
import { NOTE_LIMITS, noteSchema, tagSchema, type Note } from '@/content/notes/note';
import { digestOf, type Digest } from '../cards/digest';
import type { Problem, RawNote } from './deck';

/** Styles may make up most of a field, but not this much. */
const MOST_RAW_CHARACTERS = 50 * NOTE_LIMITS.fieldCharacters;

export interface Candidate
  extends Digest, Pick<RawNote, 'place' | 'hasOwnGuid' | 'modifiedAt' | 'carried'> {
  readonly note: Note;
}

export interface Prepared {
  readonly candidates: Candidate[];
  readonly problems: Problem[];
  /** What was taken out of the fields, once for each note that had it. */
  readonly removed: string[];
}

export function prepareNotes(notes: readonly RawNote[]): Prepared {
  const prepared: Prepared = { candidates: [], problems: [], removed: [] };
  for (const note of notes) prepare(note, prepared);
  return prepared;
}

function prepare(raw: RawNote, { candidates, problems, removed }: Prepared): void {
  const { place, hasOwnGuid, modifiedAt, carried } = raw;
  const skip = (message: string): void => void problems.push({ place, message, skipsNote: true });
  if (raw.front.length + raw.back.length > MOST_RAW_CHARACTERS) {
    return skip(`A side of a card holds at most ${NOTE_LIMITS.fieldCharacters} characters.`);
  }
  const front = sanitizeField(raw.front);
  const back = sanitizeField(raw.back);
  removed.push(...new Set([...front.removed, ...back.removed]));

  const valid = raw.tags.flatMap((tag) => tagSchema.safeParse(tag).data ?? []);
  const tags = [...new Set(valid)];
  const { data: note, error } = noteSchema.safeParse({
    guid: raw.guid,
    kind: raw.kind,
    format: 'html',
    front: front.html,
    back: back.html,
    tags: tags.slice(0, NOTE_LIMITS.tags),
  });
  if (!note) return skip(error.issues.map(({ message }) => message).join(' '));

  const digest = digestOf(note);
  const text = plainText(note);
  const without = (lost: readonly string[]): string =>
    lost.length > 0 ? ` without its ${lost.join(' and ')}` : '';
  if (text.front === '') return skip(`Its front is empty${without(front.removed)}.`);
  if (text.back === '' && note.kind !== 'cloze') {
    return skip(`Its back is empty${without(back.removed)}.`);
  }
  if (digest.ordinals.length === 0) return skip('It is a cloze with no deletion.');

  if (valid.length < raw.tags.length || tags.length > NOTE_LIMITS.tags) {
    const message = `Some tags are left out: a card has at most ${NOTE_LIMITS.tags}, of up to ${NOTE_LIMITS.tagCharacters} characters.`;
    problems.push({ place, message, skipsNote: false });
  }
  candidates.push({ note, ...digest, place, hasOwnGuid, modifiedAt, carried });
}
