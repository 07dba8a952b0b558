/** What a card says, wherever that is kept: in the library, in a learner's note, or in a skill. */
import { z } from 'zod';
import { questionTypes } from '@/content';
import { renderCard } from '@/content/notes';
import { facesSchema, type Faces, type LibraryNote, type Note } from '@/content/notes/note';
import type { CardRow, NoteRow } from '../db/database';
import type { Library } from './library';
import { noteOf } from './store';

export type CardWithNote = CardRow & { readonly note: NoteRow | null };

export const contentSchema = z.discriminatedUnion('kind', [
  facesSchema.extend({
    kind: z.literal('note'),
    tags: z.array(z.string()),
    /** As a cloze's does, with the gap filled in. */
    answerRepeatsQuestion: z.boolean(),
    /** The section that teaches it. A learner's own card has none. */
    lesson: z.string().nullable(),
  }),
  z.object({
    kind: z.literal('skill'),
    tags: z.array(z.string()),
    title: z.string(),
    summary: z.string(),
    level: z.int(),
  }),
]);
export type Content = z.infer<typeof contentSchema>;

/** For a card that is not retired. */
export function noteBehind(library: Library, row: CardWithNote): Note | LibraryNote {
  const note = row.note ? noteOf(row.note) : library.notes.find(({ guid }) => guid === row.subject);
  if (!note) throw new Error(`the card ${row.id} has no note`);
  return note;
}

export function skillBehind(row: CardRow): Content & { kind: 'skill' } {
  const type = questionTypes.find(({ id }) => id === row.subject);
  if (!type) throw new Error(`the card ${row.id} has no question type`);
  const { title, summary, topic, tags = [] } = type;
  return { kind: 'skill', tags: [topic, ...tags], title, summary, level: row.ordinal };
}

export async function contentOf(library: Library, row: CardWithNote): Promise<Content> {
  if (row.source === 'skill') return skillBehind(row);
  const note = noteBehind(library, row);
  const isShared = 'lesson' in note;
  const faces = await (isShared ? sharedFaces(note, row.ordinal) : renderCard(note, row.ordinal));
  return {
    kind: 'note',
    ...faces,
    tags: note.tags,
    answerRepeatsQuestion: note.kind === 'cloze',
    lesson: isShared ? note.lesson : null,
  };
}

const rendered = new WeakMap<LibraryNote, Faces[]>();

async function sharedFaces(note: LibraryNote, ordinal: number): Promise<Faces> {
  const faces = rendered.get(note) ?? [];
  rendered.set(note, faces);
  return (faces[ordinal] ??= await renderCard(note, ordinal));
}
