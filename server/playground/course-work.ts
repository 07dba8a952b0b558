/**
 * The playground would answer any question, so it refuses a program that is somebody's course work
 * until that is released. It refuses everybody, since a friend or a second account would do as well,
 * except those who have the key already.
 */
import { TRPCError } from '@trpc/server';
import { STAFF } from '../courses/access';
import type { Prisma } from '../db/database';
import type { Learner } from '../learner';
import { showsKey } from '../papers/responses';
import { stageOf } from '../papers/stage';

export async function refuseUnreleased(learner: Learner, shape: string): Promise<void> {
  const variants = await learner.db.variant.findMany({ where: { shape }, select: { id: true } });
  if (variants.length === 0) return;
  const ofShape = { variantId: { in: variants.map(({ id }) => id) } };
  if (!(await isUnreleased(learner, ofShape)) || (await hasSeenKey(learner, ofShape))) return;
  throw new TRPCError({
    code: 'FORBIDDEN',
    message: 'This program is a question in a course. It opens here once the results are released.',
  });
}

interface OfShape {
  readonly variantId: { readonly in: string[] };
}

/** Only in the courses of which the learner is not on the staff. */
async function isUnreleased({ db, userId, now }: Learner, ofShape: OfShape): Promise<boolean> {
  const course: Prisma.CourseWhereInput = {
    members: { none: { userId, removedAt: null, role: { in: [...STAFF] } } },
  };
  const waiting = { course, OR: [{ releaseAt: null }, { releaseAt: { gt: now() } }] };
  const where = { ...ofShape, paper: { set: waiting } };
  if (await db.response.findFirst({ where, select: { id: true } })) return true;

  // A release does not reach a paper that is still open, or may yet be started.
  const open = await db.response.findMany({
    where: { ...ofShape, paper: { closedAt: null, member: { removedAt: null }, set: { course } } },
    select: { paper: { include: { set: true } } },
  });
  return open.some(({ paper }) => stageOf(paper.set, paper, now()) !== 'missed');
}

/** In practice, where the same program may come up by chance, or in course work of their own. */
async function hasSeenKey({ db, userId, now }: Learner, ofShape: OfShape): Promise<boolean> {
  if (await db.attempt.count({ where: { ...ofShape, userId, answeredAt: { not: null } } })) {
    return true;
  }
  const own = await db.response.findMany({
    where: { ...ofShape, paper: { member: { userId, removedAt: null } } },
    include: { paper: { include: { set: true } } },
  });
  return own.some((row) => showsKey(row.paper.set, row.paper, row, now()));
}
