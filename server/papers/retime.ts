import type { Prisma, Queries, SetRow } from '../db/database';
import { endOf, isReleased } from './deadlines';
import { NO_ANSWER } from './grade';

const UNGRADED = {
  gradedAt: null,
  status: null,
  score: null,
  understood: null,
  feedback: null,
  misconception: null,
};

/**
 * Works out again when these papers end, after a change to the dates or to an allowance. One that
 * ran out of time and now has some opens again, unless its keys have been released. Resolves to how
 * many have.
 */
export async function retimePapers(
  db: Queries,
  set: SetRow,
  which: Prisma.PaperWhereInput,
  now: Date,
): Promise<number> {
  let reopened = 0;
  for (const paper of await db.paper.findMany({ where: { setId: set.id, ...which } })) {
    if (paper.startedAt === null || isReleased(set, paper, now)) continue;
    const endsAt = endOf(set, paper, paper.startedAt);
    if (Number(endsAt) === Number(paper.endsAt)) continue;
    // The row as it is once it is locked, since the paper may have closed a moment ago.
    const { id, closedBy } = await db.paper.update({ where: { id: paper.id }, data: { endsAt } });
    if (closedBy !== 'time' || endsAt <= now) continue;

    await db.paper.update({ where: { id }, data: { closedAt: null, closedBy: null } });
    // A graded try at homework has shown its key, so it stands.
    const status = set.kind === 'homework' ? { in: [...NO_ANSWER] } : undefined;
    await db.response.updateMany({ where: { paperId: id, status }, data: UNGRADED });
    reopened++;
  }
  return reopened;
}
