/** Writes a learner's own notes, and keeps their cards in step. */
import { randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { noteSchema, type Note } from '@/content/notes/note';
import { inChunks } from '../db/chunks';
import type { NoteRow } from '../db/database';
import type { Learner } from '../learner';
import type { Card } from '../study/card';
import { deal, nameOf, type Wanted } from '../study/deal';
import type { CarriedMemory } from '../study/events';
import { record, type Change } from '../study/log';
import { changeStudy, type Study } from '../study/profile';
import type { Digest } from './digest';

export const MAX_OWN_CARDS = 100_000;

/** A card's schedule in the program that it came from. */
export interface CarriedSchedule {
  readonly ordinal: number;
  /** `null` if it was new there. */
  readonly memory: CarriedMemory | null;
  readonly suspended: boolean;
}

export interface NoteToStore extends Digest {
  readonly note: Note;
  readonly modifiedAt: Date;
  /** Taken only for cards that this call creates. */
  readonly carried?: readonly CarriedSchedule[];
}

export function noteOf(row: NoteRow): Note {
  return noteSchema.parse({ ...row, tags: row.tags.split(' ').filter(Boolean) });
}

/**
 * Adds or replaces notes, by their guids, which must differ. Each chunk is a transaction of its own,
 * so that others are not kept waiting. If it is cut short, storing the same notes again finishes it.
 */
export async function storeNotes(learner: Learner, notes: readonly NoteToStore[]): Promise<void> {
  await refuseTooManyCards(learner, notes);
  await inChunks(notes, (chunk) => changeStudy(learner, (study) => writeNotes(study, chunk)));
}

export async function refuseTooManyCards(
  { db, userId }: Pick<Study, 'db' | 'userId'>,
  notes: readonly NoteToStore[],
): Promise<void> {
  const where = { userId, source: 'own', retired: false };
  let total = await db.card.count({ where });
  for (const { ordinals } of notes) total += ordinals.length;
  if (total <= MAX_OWN_CARDS) return;
  await inChunks(notes, async (chunk) => {
    const subject = { in: chunk.map(({ note }) => note.guid) };
    total -= await db.card.count({ where: { ...where, subject } });
  });
  if (total <= MAX_OWN_CARDS) return;
  throw new TRPCError({
    code: 'PAYLOAD_TOO_LARGE',
    message: `That would make ${total} cards of your own, and the limit is ${MAX_OWN_CARDS}.`,
  });
}

/** Within a transaction. Resolves to the notes' cards. */
export async function writeNotes(study: Study, notes: readonly NoteToStore[]): Promise<Card[]> {
  const { db, userId } = study;
  const ids = await upsert(study, notes);
  let position = study.profile.nextPosition;
  const wanted = notes.flatMap(({ note: { guid, tags }, ordinals }) =>
    ordinals.map((ordinal): Wanted => {
      const noteId = ids.get(guid) ?? null;
      return { source: 'own', subject: guid, ordinal, noteId, tags, position: position++ };
    }),
  );
  const cards = await deal(db, userId, { source: 'own', subject: { in: [...ids.keys()] } }, wanted);
  await db.studyProfile.update({ where: { userId }, data: { nextPosition: position } });
  const created = cards.filter((card) => card.position >= study.profile.nextPosition);
  await carrySchedules(study, notes, created);
  return cards;
}

/** Resolves to the id for each guid. */
async function upsert(
  { db, userId }: Study,
  notes: readonly NoteToStore[],
): Promise<Map<string, string>> {
  const held = await db.note.findMany({
    where: { userId, guid: { in: notes.map(({ note }) => note.guid) } },
    select: { id: true, guid: true },
  });
  const ids = new Map(held.map(({ guid, id }) => [guid, id]));
  const created: NoteRow[] = [];
  for (const { note, searchText, modifiedAt } of notes) {
    const { guid, kind, format, front, back } = note;
    const data = { kind, format, front, back, tags: note.tags.join(' '), searchText, modifiedAt };
    const id = ids.get(guid);
    if (id === undefined) created.push({ ...data, id: randomUUID(), userId, guid });
    else await db.note.update({ where: { id }, data, select: { id: true } });
  }
  await db.note.createMany({ data: created });
  for (const { guid, id } of created) ids.set(guid, id);
  return ids;
}

async function carrySchedules(
  study: Study,
  notes: readonly NoteToStore[],
  cards: readonly Card[],
): Promise<void> {
  const carried = new Map<string, CarriedSchedule>();
  for (const { note, carried: schedules = [] } of notes) {
    for (const schedule of schedules) {
      carried.set(
        nameOf({ source: 'own', subject: note.guid, ordinal: schedule.ordinal }),
        schedule,
      );
    }
  }
  const changes = cards.flatMap((card): Change[] => {
    const { memory = null, suspended = false } = carried.get(nameOf(card)) ?? {};
    return memory || suspended ? [{ card, event: { kind: 'carry', memory, suspended } }] : [];
  });
  if (changes.length > 0) await record(study, randomUUID(), changes);
}
