/** *Dealing* brings a learner's cards into line with the notes and skills that yield them. */
import { randomUUID } from 'node:crypto';
import { questionTypes } from '@/content';
import { ordinalsOf } from '@/content/notes';
import { levelSchema } from '@/content/presentation';
import type { Library } from '../cards/library';
import { inChunks } from '../db/chunks';
import type { Prisma, Queries } from '../db/database';
import { cardOf, type Card } from './card';
import { filedTags, placeOf } from './filing';
import { UNSEEN } from './schedule';

/** A card that a learner should have. */
export interface Wanted extends Omit<Card, 'id' | 'schedule'> {
  readonly noteId: string | null;
  readonly tags: readonly string[];
}

/** A learner's own cards count from 0, and so are learnt first. */
const FIRST_SHARED_POSITION = 1_000_000_000;

/** What every learner has: the library's cards, then the skills from the easiest level up. */
export function sharedCards({ notes }: Library): Wanted[] {
  const cards = notes.flatMap((note) =>
    ordinalsOf(note).map(
      (ordinal) => ({ source: 'library', subject: note.guid, ordinal, tags: note.tags }) as const,
    ),
  );
  const skills = [...levelSchema.values].flatMap((level) =>
    questionTypes.map(
      ({ id, topic, tags = [] }) =>
        ({ source: 'skill', subject: id, ordinal: level, tags: [topic, ...tags] }) as const,
    ),
  );
  return [...cards, ...skills].map((card, index) => ({
    ...card,
    noteId: null,
    position: FIRST_SHARED_POSITION + index,
  }));
}

export function sharedFingerprint(library: Library): string {
  return [library.fingerprint, ...questionTypes.map(({ id }) => id)].join(' ');
}

export function nameOf(card: { source: string; subject: string; ordinal: number }): string {
  return `${card.source} ${card.ordinal} ${card.subject}`;
}

/**
 * Makes `wanted` the learner's only cards within `scope`. A card that they have keeps its schedule,
 * and one that is no longer wanted is retired with it. Resolves to the wanted cards.
 */
export async function deal(
  db: Queries,
  userId: string,
  scope: Prisma.CardWhereInput,
  wanted: readonly Wanted[],
): Promise<Card[]> {
  const rows = await db.card.findMany({ where: { userId, ...scope } });
  const held = new Map(rows.map((row) => [nameOf(row), row]));
  const created: Prisma.CardCreateManyInput[] = [];
  const filings: Prisma.FilingCreateManyInput[] = [];
  const cards: Card[] = [];

  for (const { tags, noteId, ...name } of wanted) {
    const row = held.get(nameOf(name));
    held.delete(nameOf(name));
    // Editing a note does not send its cards to the back of the queue.
    const position = row && name.source === 'own' ? row.position : name.position;
    const card = {
      ...(row ? cardOf(row) : { id: randomUUID(), schedule: UNSEEN }),
      ...name,
      position,
    };
    if (!row) {
      created.push({ ...name, ...UNSEEN, id: card.id, userId, noteId });
    } else if (row.retired || row.position !== position) {
      await db.card.update({ where: { id: row.id }, data: { retired: false, position } });
    }
    cards.push(card);
    const place = { cardId: card.id, userId, ...placeOf(card) };
    filings.push(...filedTags(card.source, tags).map((tag) => ({ ...place, tag })));
  }

  const idsOf = (chunk: { id: string }[]): { in: string[] } => ({ in: chunk.map(({ id }) => id) });
  await inChunks([...held.values()], (chunk) =>
    db.card.updateMany({ where: { id: idsOf(chunk) }, data: { retired: true } }),
  );
  await inChunks(rows, (chunk) => db.filing.deleteMany({ where: { cardId: idsOf(chunk) } }));
  await db.card.createMany({ data: created });
  await db.filing.createMany({ data: filings });
  return cards;
}
