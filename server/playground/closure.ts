/** Whom the playground is closed to, for the sake of exams. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Database } from '../db/database';
import { learnerOf } from '../learner';
import { closeOf } from '../papers/deadlines';
import { examInProgress } from '../papers/exam-rules';
import type { Services } from '../services';

export const closureSchema = z.discriminatedUnion('reason', [
  z.object({
    reason: z.literal('own-exam'),
    exam: z.object({ id: z.string(), title: z.string() }),
  }),
  /** It says nothing of whose. Without this rule, signing out would open the playground. */
  z.object({ reason: z.literal('some-exam') }),
]);
export type Closure = z.infer<typeof closureSchema>;

export async function closureFor(
  services: Services,
  userId: string | null,
): Promise<Closure | null> {
  const { db, now } = services;
  if (userId !== null) {
    const exam = await examInProgress(learnerOf(services, userId));
    if (exam) return { reason: 'own-exam', exam };
    if (await db.member.count({ where: { userId, removedAt: null } })) return null;
  }
  return (await isAnyExamOpen(db, now())) ? { reason: 'some-exam' } : null;
}

export async function refuseWhileClosed(services: Services, userId: string): Promise<void> {
  const closure = await closureFor(services, userId);
  if (closure === null) return;
  throw new TRPCError({
    code: 'PRECONDITION_FAILED',
    message:
      closure.reason === 'own-exam'
        ? `The playground is closed until you have finished the exam “${closure.exam.title}”.`
        : 'While an exam is open, the playground is only for the members of a course.',
  });
}

/** An exam is open during its window, and afterwards while anybody is sitting it or may yet start. */
async function isAnyExamOpen(db: Database, now: Date): Promise<boolean> {
  const opened = { kind: 'exam', publishedAt: { not: null }, opensAt: { lte: now } };
  if (await db.problemSet.count({ where: { ...opened, closesAt: { gt: now } } })) return true;
  if (await db.paper.count({ where: { closedAt: null, endsAt: { gt: now }, set: opened } })) {
    return true;
  }
  const extended = await db.paper.findMany({
    where: {
      closedAt: null,
      endsAt: null,
      OR: [{ extraMinutes: { gt: 0 } }, { extendedDueAt: { not: null } }],
      member: { removedAt: null },
      set: opened,
    },
    include: { set: true },
  });
  return extended.some((paper) => now < closeOf(paper.set, paper));
}
