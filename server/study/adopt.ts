/**
 * Gives a guest's studies to an account. Where both have a card, the two logs become one, in the
 * order in which their entries were made, and the schedule is rebuilt from it.
 */
import { randomUUID } from 'node:crypto';
import { inChunks } from '../db/chunks';
import type { CardRow, Queries } from '../db/database';
import { cardOf } from './card';
import { nameOf } from './deal';
import { replay } from './log';

export async function adoptStudies(db: Queries, guestId: string, userId: string): Promise<void> {
  const guest = await db.studyProfile.findUnique({ where: { userId: guestId } });
  if (!guest) return;
  const move = { where: { userId: guestId }, data: { userId } };
  if ((await db.studyProfile.count({ where: { userId } })) === 0) {
    await db.studyProfile.updateMany(move);
  } else {
    // The account keeps its options. Its cards are dealt again, as the guest's may be older.
    const data = { library: '', nextPosition: { increment: guest.nextPosition } };
    await db.studyProfile.update({ where: { userId }, data });
    await db.studyProfile.delete({ where: { userId: guestId } });
    await mergeTwins(db, guestId, userId);
  }
  await db.note.updateMany(move);
  await db.card.updateMany(move);
  await db.filing.updateMany(move);
  await db.reviewLog.updateMany(move);
}

async function mergeTwins(db: Queries, guestId: string, userId: string): Promise<void> {
  const sameNotes = await tellNotesApart(db, guestId, userId);
  const held = new Map(
    (await db.card.findMany({ where: { userId } })).map((row) => [nameOf(row), row]),
  );
  const theirs = await db.card.findMany({
    where: { userId: guestId },
    include: { _count: { select: { log: true, attempts: true } } },
  });
  const twins = theirs.filter((row) => held.has(nameOf(row)));
  const merged: CardRow[] = [];
  for (const twin of twins) {
    const kept = held.get(nameOf(twin));
    if (!kept || twin._count.log + twin._count.attempts === 0) continue;
    const move = { where: { cardId: twin.id }, data: { cardId: kept.id } };
    await db.reviewLog.updateMany(move);
    await db.attempt.updateMany(move);
    merged.push(kept);
  }
  await inChunks(twins, (chunk) =>
    db.card.deleteMany({ where: { id: { in: chunk.map(({ id }) => id) } } }),
  );
  await inChunks(sameNotes, async (ids) => {
    // Only retired cards can be left.
    await db.card.updateMany({ where: { noteId: { in: ids } }, data: { noteId: null } });
    await db.note.deleteMany({ where: { id: { in: ids } } });
  });
  await inChunks(merged, (chunk) => replay(db, chunk.map(cardOf)));
}

/**
 * Both may have imported one deck. A note that either has changed since is kept twice, the guest's
 * under a new guid. Resolves to the ids of the guest's notes that the account has word for word.
 */
async function tellNotesApart(db: Queries, guestId: string, userId: string): Promise<string[]> {
  const same: string[] = [];
  await inChunks(await db.note.findMany({ where: { userId: guestId } }), async (notes) => {
    const held = await db.note.findMany({
      where: { userId, guid: { in: notes.map(({ guid }) => guid) } },
    });
    for (const note of notes) {
      const twin = held.find(({ guid }) => guid === note.guid);
      if (!twin) continue;
      const columns = ['kind', 'format', 'front', 'back', 'tags'] as const;
      if (columns.every((column) => twin[column] === note[column])) {
        same.push(note.id);
        continue;
      }
      const guid = randomUUID();
      await db.note.update({ where: { id: note.id }, data: { guid } });
      await db.card.updateMany({ where: { noteId: note.id }, data: { subject: guid } });
    }
  });
  return same;
}
