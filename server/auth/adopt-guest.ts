import type { Database } from '../db/database';
import { adoptStudies } from '../study/adopt';

/** Merging two large collections takes longer than a transaction is usually given. */
const TIMEOUT_MS = 120_000;

/**
 * Moves all of a guest's work to an account and removes the guest, or changes nothing. A kind of
 * work that is missing here makes the removal fail, since its foreign key restricts it.
 */
export function adoptGuest(database: Database, guestId: string, accountId: string): Promise<void> {
  const move = { where: { userId: guestId }, data: { userId: accountId } };
  return database.$transaction(
    async (db) => {
      await db.quiz.updateMany(move);
      await db.attempt.updateMany(move);
      await adoptStudies(db, guestId, accountId);
      const read = await db.lessonRead.findMany({ where: { userId: accountId } });
      const lesson = { in: read.map(({ lesson }) => lesson) };
      await db.lessonRead.deleteMany({ where: { userId: guestId, lesson } });
      await db.lessonRead.updateMany(move);
      await db.user.deleteMany({ where: { id: guestId, isAnonymous: true } });
    },
    { timeout: TIMEOUT_MS },
  );
}
