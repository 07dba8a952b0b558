import { inChunks } from '../db/chunks';
import type { Prisma, Queries } from '../db/database';
import type { Learner } from '../learner';
import { giveUpDuties } from './duties';

/** A long log takes longer to delete than a transaction is usually given. */
const TIMEOUT_MS = 120_000;

type Erase = (db: Queries, where: { userId: string }) => Promise<unknown>;

/** How each table with a `userId` loses a learner's rows. A table precedes those that it refers to. */
export const ERASURES = {
  // First, because changes to their cards lock this row: none is then under way.
  StudyProfile: (db, where): Promise<unknown> => db.studyProfile.deleteMany({ where }),
  Attempt: eraseAttempts,
  Quiz: (db, where): Promise<unknown> => db.quiz.deleteMany({ where }),
  LessonRead: (db, where): Promise<unknown> => db.lessonRead.deleteMany({ where }),
  ReviewLog: (db, where): Promise<unknown> => db.reviewLog.deleteMany({ where }),
  Filing: (db, where): Promise<unknown> => db.filing.deleteMany({ where }),
  Card: (db, where): Promise<unknown> => db.card.deleteMany({ where }),
  Note: (db, where): Promise<unknown> => db.note.deleteMany({ where }),
  // Their work in a course belongs to this row, which stays. No old invitation may lead to it.
  Member: (db, where): Promise<unknown> =>
    db.member.updateMany({ where, data: { userId: null, invitation: null } }),
  Link: (db, where): Promise<unknown> => db.link.deleteMany({ where }),
  Account: (db, where): Promise<unknown> => db.account.deleteMany({ where }),
  Session: (db, where): Promise<unknown> => db.session.deleteMany({ where }),
} satisfies Partial<Record<Prisma.ModelName, Erase>>;

/** Removes the learner and all that is theirs, or changes nothing. */
export function deleteAccount({ db: database, userId }: Learner): Promise<void> {
  return database.$transaction(
    async (db) => {
      await giveUpDuties(db, userId);
      for (const erase of Object.values(ERASURES)) await erase(db, { userId });
      await db.user.deleteMany({ where: { id: userId } });
    },
    { timeout: TIMEOUT_MS },
  );
}

/** A variant goes with them, unless it was also put to someone else. */
async function eraseAttempts(db: Queries, where: { userId: string }): Promise<void> {
  const attempts = await db.attempt.findMany({ where, select: { variantId: true } });
  await db.attempt.deleteMany({ where });
  await inChunks(
    attempts.map(({ variantId }) => variantId),
    (ids) => db.variant.deleteMany({ where: { id: { in: ids }, attempts: { none: {} } } }),
  );
}
