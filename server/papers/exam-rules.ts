import { TRPCError } from '@trpc/server';
import type { Learner } from '../learner';
import { learnerProcedure } from '../trpc/procedures';

/** The set of the exam that the learner is sitting now, if there is one. */
export async function examInProgress({
  db,
  userId,
  now,
}: Learner): Promise<{ id: string; title: string } | null> {
  // Asked for `closedAt: null` too, SQLite would start from every open paper and not from the user.
  const papers = await db.paper.findMany({
    where: { member: { userId }, endsAt: { gt: now() }, set: { kind: 'exam' } },
    select: { closedAt: true, set: { select: { id: true, title: true } } },
  });
  return papers.find(({ closedAt }) => closedAt === null)?.set ?? null;
}

export async function refuseDuringExam(learner: Learner): Promise<void> {
  const exam = await examInProgress(learner);
  if (exam === null) return;
  throw new TRPCError({
    code: 'PRECONDITION_FAILED',
    message: `This is closed until you have finished the exam “${exam.title}”.`,
  });
}

/** For whatever generates, grades, explains or runs a question. */
export const practiceProcedure = learnerProcedure.use(async ({ ctx, next }) => {
  await refuseDuringExam(ctx.learner);
  return next();
});
