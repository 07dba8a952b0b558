/** Homework is graded a question at a time, and a further try has a new program. */
import { TRPCError } from '@trpc/server';
import { readAnswer } from '@/content';
import { isVerbatim } from '@/content/presentation';
import type { Receipt } from '../attempts/schemas';
import { variantOf } from '../attempts/variants';
import type { InSet } from '../courses/access';
import type { Learner } from '../learner';
import { triesAt } from '../sets/rules';
import { gradeSealed } from './close';
import { ownResponse, stillOpen } from './drafts';
import { fillOwn, forbid, ownPaper } from './sit';
import { stageOf } from './stage';

/** Grades the draft that is stored, if it is the revision that the learner was looking at. */
export async function submitResponse(
  learner: Learner,
  id: string,
  revision: number,
): Promise<Receipt> {
  const row = await learner.db.response.findFirst({
    where: ownResponse(learner, id),
    include: { item: { include: { set: true } }, variant: true },
  });
  if (!row) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such question.' });
  if (row.item.set.kind !== 'homework') forbid('An exam is handed in as a whole.');
  if (row.revision !== revision) return { outcome: 'too-late' };
  const { type, prompt } = variantOf(row.variant);
  const reading = readAnswer(type, row.answer, isVerbatim(prompt.input));
  if (!reading.readable) return { outcome: 'unreadable', message: reading.message };

  const now = learner.now();
  return learner.db.$transaction(async (db) => {
    await db.response.updateMany({
      where: { id, revision, ...stillOpen(now) },
      data: { gradedAt: now },
    });
    await gradeSealed(db, { id });
    const isGraded = await db.response.count({ where: { id, revision, gradedAt: { not: null } } });
    return { outcome: isGraded ? 'recorded' : 'too-late' };
  });
}

/** Serves the try after `responseId`, unless it has been served. */
export async function tryAgain(inSet: InSet, responseId: string): Promise<void> {
  const { db, set, now } = inSet;
  const paper = await ownPaper(inSet);
  if (!paper || stageOf(set, paper, now()) !== 'working') forbid('This homework is not open.');
  const last = await db.response.findUnique({
    where: { id: responseId, paperId: paper.id },
    include: { item: true },
  });
  if (!last) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such question.' });
  if (last.gradedAt === null) forbid('Submit this attempt first.');
  if (last.try >= triesAt(set, last.item)) {
    forbid('You have used all your attempts at this question.');
  }
  await fillOwn(inSet, [{ paperId: paper.id, item: last.item, try: last.try + 1 }]);
}
