import { TRPCError } from '@trpc/server';
import type { Learner } from '../learner';
import { learnerProcedure } from '../trpc/procedures';

/** The set of the exam that the learner is sitting now, if there is one. */
export async function examInProgress({
  db,
  userId,
  now,
}: Learner): Promise<{ id: string; title: string } | null> {
  const paper = await db.paper.findFirst({
    where: { member: { userId }, closedAt: null, endsAt: { gt: now() }, set: { kind: 'exam' } },
    select: { set: { select: { id: true, title: true } } },
  });
  return paper?.set ?? null;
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
