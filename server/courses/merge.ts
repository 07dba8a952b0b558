import type { MemberRow, PaperRow, Queries, SetRow } from '../db/database';
import { retimePapers } from '../papers/retime';
import { discardVariants } from '../sets/lifecycle';
import { lockSet } from '../sets/slots';
import { conflict, orderPapers } from './change';

/**
 * Within a change to the course. Someone who joined by code becomes the listed person whom they
 * turn out to be: that row takes over their account and their work, and theirs goes.
 */
export async function mergeMembers(
  db: Queries,
  joined: MemberRow,
  listed: MemberRow,
  now: Date,
): Promise<void> {
  const { courseId, userId } = joined;
  for (const { id: setId } of await db.problemSet.findMany({ where: { courseId } })) {
    const set = await lockSet(db, setId);
    // Writing to them first keeps either from being started meanwhile.
    const where = { setId, memberId: { in: [joined.id, listed.id] } };
    await db.paper.updateMany({ where, data: { extraMinutes: { increment: 0 } } });
    const [first, second] = await db.paper.findMany({ where });
    if (first && second) {
      if (first.startedAt && second.startedAt) {
        conflict(`Both have started “${set.title}”, and one person can have only one paper.`);
      }
      await (first.startedAt
        ? absorbPaper(db, set, first, second, now)
        : absorbPaper(db, set, second, first, now));
    }
    await db.paper.updateMany({ where, data: { memberId: listed.id } });
  }
  await db.member.delete({ where: { id: joined.id } });
  await db.member.update({ where: { id: listed.id }, data: { userId } });
  await orderPapers(db, courseId);
}

function later(one: Date | null, other: Date | null): Date | null {
  return one === null || (other !== null && other > one) ? other : one;
}

/** What the staff granted on the paper that was never started carries over. */
async function absorbPaper(
  db: Queries,
  set: SetRow,
  kept: PaperRow,
  unstarted: PaperRow,
  now: Date,
): Promise<void> {
  await db.paper.update({
    where: { id: kept.id },
    data: {
      extraMinutes: Math.max(kept.extraMinutes, unstarted.extraMinutes),
      extendedDueAt: later(kept.extendedDueAt, unstarted.extendedDueAt),
      reprievedUntil: later(kept.reprievedUntil, unstarted.reprievedUntil),
    },
  });
  await retimePapers(db, set, { id: kept.id }, now);

  const where = { paperId: unstarted.id };
  const overridden = await db.override.findMany({ where: { paperId: kept.id } });
  await db.override.deleteMany({
    where: { ...where, itemId: { in: overridden.map(({ itemId }) => itemId) } },
  });
  await db.override.updateMany({ where, data: { paperId: kept.id } });

  const unseen = await db.response.findMany({ where, select: { variantId: true } });
  await db.response.deleteMany({ where });
  await db.paper.delete({ where: { id: unstarted.id } });
  await discardVariants(
    db,
    unseen.map(({ variantId }) => variantId),
  );
}
