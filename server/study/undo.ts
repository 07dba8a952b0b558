/** An undo deletes nothing. It adds an entry that names the one to pass over. */
import { z } from 'zod';
import { inChunks } from '../db/chunks';
import type { Prisma } from '../db/database';
import type { Learner } from '../learner';
import { cardOf } from './card';
import { logRowOf, replay } from './log';
import { changeStudy, type Study } from './profile';

const KINDS = ['rate', 'suspend', 'unsuspend', 'bury', 'unbury', 'reset', 'reschedule'] as const;

export const undoableSchema = z.object({ action: z.string(), kind: z.enum(KINDS) });
export type Undoable = z.infer<typeof undoableSchema>;

/** What the learner chose to do. The rating of a skill is the compiler's, and stands. */
const UNDOABLE: Prisma.ReviewLogWhereInput = {
  kind: { in: [...KINDS] },
  undoneBy: null,
  NOT: { kind: 'rate', card: { source: 'skill' } },
};

/** The learner's latest action today that still stands. */
export async function lastUndoable({ db, userId, today }: Study): Promise<Undoable | null> {
  const last = await db.reviewLog.findFirst({
    where: { userId, day: today, ...UNDOABLE },
    orderBy: { id: 'desc' },
    select: { action: true },
  });
  // A rating comes before the burials that it causes.
  const first = last && (await db.reviewLog.findFirst({ where: last, orderBy: { id: 'asc' } }));
  return first && undoableSchema.parse(first);
}

/** Resolves to the first card that the action touched. Undoing it again does nothing more. */
export async function undo(learner: Learner, action: string): Promise<string | null> {
  const entries = await learner.db.reviewLog.findMany({
    where: { action },
    orderBy: { id: 'asc' },
    select: { id: true, cardId: true, userId: true },
  });
  const own = entries.filter(({ userId }) => userId === learner.userId);
  await inChunks(own, (chunk) =>
    changeStudy(learner, async (study) => {
      const standing = await study.db.reviewLog.findMany({
        where: { id: { in: chunk.map(({ id }) => id) }, ...UNDOABLE },
        select: { id: true, card: true },
      });
      const undone = standing.map(({ id, card }) => ({ undoesId: id, card: cardOf(card) }));
      await study.db.reviewLog.createMany({
        data: undone.map(({ undoesId, card }) => ({
          ...logRowOf(study, `undo ${action}`, { card, event: { kind: 'undo' } }),
          undoesId,
        })),
      });
      await replay(
        study.db,
        undone.map(({ card }) => card),
      );
    }),
  );
  return own[0]?.cardId ?? null;
}
