/** What every open page asks for, again and again. */
import { z } from 'zod';
import { enterSet, LEARNERS } from '../courses/access';
import type { Learner } from '../learner';
import { nextPollMs } from './polling';
import { ownPaper } from './sit';
import { stageOf, stageSchema, type Stage } from './stage';

export const clockSchema = z.object({
  stage: stageSchema,
  /** Until the set opens, or the paper ends. */
  msLeft: z.number().nullable(),
  nextPollMs: z.number(),
});
export type Clock = z.infer<typeof clockSchema>;

export async function clockOf(learner: Learner, setId: string): Promise<Clock> {
  const endsAt = await endOfSitting(learner, setId);
  if (endsAt && endsAt > learner.now()) return clockAt('sitting', endsAt, learner.now());

  const inSet = await enterSet(learner, setId, LEARNERS);
  const paper = await ownPaper(inSet);
  const now = inSet.now();
  const stage = stageOf(inSet.set, paper, now);
  const next = stage === 'early' ? inSet.set.opensAt : paper?.closedAt ? null : paper?.endsAt;
  return clockAt(stage, next ?? null, now);
}

function clockAt(stage: Stage, next: Date | null, now: Date): Clock {
  const msLeft = next && Number(next) - Number(now);
  return { stage, msLeft, nextPollMs: nextPollMs(stage, msLeft, Math.random()) };
}

const endSchema = z.object({ endsAt: z.date().nullable() }).optional();

/** Nearly always the learner is sitting an exam, which one query settles in place of four. */
async function endOfSitting({ db, userId }: Learner, setId: string): Promise<Date | null> {
  const [row] = await db.$queryRaw<unknown[]>`
    SELECT p."endsAt" FROM "ProblemSet" s
    JOIN "Member" m ON m."courseId" = s."courseId" AND m."userId" = ${userId}
    JOIN "Paper" p ON p."setId" = s.id AND p."memberId" = m.id
    WHERE s.id = ${setId} AND s.kind = 'exam'
      AND m.role = 'learner' AND m."removedAt" IS NULL AND p."closedAt" IS NULL`;
  return endSchema.parse(row)?.endsAt ?? null;
}
