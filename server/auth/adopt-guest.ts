import type { Database } from '../db/database';

/**
 * Moves all of a guest's work to an account and removes the guest, or changes nothing. A kind of
 * work that is missing here makes the removal fail, since its foreign key restricts it.
 */
export async function adoptGuest(db: Database, guestId: string, accountId: string): Promise<void> {
  const move = { where: { userId: guestId }, data: { userId: accountId } };
  await db.$transaction([
    db.quiz.updateMany(move),
    db.attempt.updateMany(move),
    db.user.deleteMany({ where: { id: guestId, isAnonymous: true } }),
  ]);
}
