/** Writing, changing and deleting a learner's own notes. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { ordinalsOf, renderCard } from '@/content/notes';
import { noteSchema, type Faces, type Note, type NoteText } from '@/content/notes/note';
import { inChunks } from '../db/chunks';
import type { NoteRow } from '../db/database';
import { idForRequest, type Learner } from '../learner';
import { changeStudy, type Study } from '../study/profile';
import { digestOf } from './digest';
import { noteOf, refuseTooManyCards, writeNotes, type NoteToStore } from './store';

const MOST_PREVIEWED = 6;

export const draftSchema = noteSchema.omit({ guid: true });
export type Draft = z.infer<typeof draftSchema>;

export const editableSchema = draftSchema.extend({ id: z.string(), modifiedAt: z.iso.datetime() });
export type Editable = z.infer<typeof editableSchema>;

export function editableOf(row: NoteRow): Editable {
  return { ...noteOf(row), id: row.id, modifiedAt: row.modifiedAt.toISOString() };
}

export const savedSchema = z.object({ cardIds: z.array(z.string()) });
export type Saved = z.infer<typeof savedSchema>;

function refuse(message: string): never {
  throw new TRPCError({ code: 'BAD_REQUEST', message });
}

function checked(note: Note, modifiedAt: Date): NoteToStore {
  const digest = digestOf(note);
  if (note.front.trim() === '') refuse('The front of the card is empty.');
  if (note.kind !== 'cloze' && note.back.trim() === '') refuse('The back of the card is empty.');
  if (digest.ordinals.length === 0) refuse('A cloze needs a deletion, such as {{c1::this}}.');
  return { note, modifiedAt, ...digest };
}

async function save(study: Study, note: Note): Promise<Saved> {
  const notes = [checked(note, study.now)];
  await refuseTooManyCards(study, notes);
  return { cardIds: (await writeNotes(study, notes)).map(({ id }) => id) };
}

export function addNote(learner: Learner, requestId: string, draft: Draft): Promise<Saved> {
  const guid = idForRequest(learner, requestId);
  return changeStudy(learner, (study) => save(study, { ...draft, guid }));
}

/** Refused if the note has changed since it was opened, unless it says this already. */
export function editNote(learner: Learner, { id, modifiedAt, ...draft }: Editable): Promise<Saved> {
  return changeStudy(learner, async (study) => {
    const row = await study.db.note.findUnique({ where: { id, userId: study.userId } });
    if (!row) throw new TRPCError({ code: 'NOT_FOUND', message: 'This card has been deleted.' });
    const isRepeat = JSON.stringify(draftSchema.parse(noteOf(row))) === JSON.stringify(draft);
    if (row.modifiedAt.toISOString() !== modifiedAt && !isRepeat) {
      throw new TRPCError({
        code: 'CONFLICT',
        message: 'This card was changed somewhere else. Copy your text, and open it again.',
      });
    }
    return save(study, { ...draft, guid: row.guid });
  });
}

export function preview(note: NoteText): Promise<Faces[]> {
  const ordinals = ordinalsOf(note).slice(0, MOST_PREVIEWED);
  return Promise.all(ordinals.map((ordinal) => renderCard(note, ordinal)));
}

export function retagNotes(
  learner: Learner,
  noteIds: readonly string[],
  { add, remove }: { add: readonly string[]; remove: readonly string[] },
): Promise<void> {
  return inChunks(noteIds, (ids) =>
    changeStudy(learner, async (study) => {
      const rows = await study.db.note.findMany({ where: { id: { in: ids } } });
      const notes = rows.map((row): NoteToStore => {
        const held = noteOf(row);
        const tags = [...held.tags, ...add].filter((tag) => !remove.includes(tag));
        const { data: note, error } = noteSchema.safeParse({ ...held, tags });
        if (!note) throw new TRPCError({ code: 'BAD_REQUEST', cause: error });
        const { searchText } = row;
        return { note, searchText, ordinals: ordinalsOf(note), modifiedAt: study.now };
      });
      await writeNotes(study, notes);
    }),
  );
}

/** A card with a log is retired, under a name that leaves its guid free for another import. */
export function deleteNotes(learner: Learner, noteIds: readonly string[]): Promise<void> {
  return inChunks(noteIds, (ids) =>
    changeStudy(learner, async ({ db }) => {
      const noteId = { in: ids };
      await db.card.deleteMany({ where: { noteId, log: { none: {} } } });
      const logged = await db.card.findMany({ where: { noteId }, select: { id: true } });
      for (const { id } of logged) {
        const data = { retired: true, noteId: null, subject: id, filings: { deleteMany: {} } };
        await db.card.update({ where: { id }, data, select: { id: true } });
      }
      await db.note.deleteMany({ where: { id: noteId } });
    }),
  );
}
