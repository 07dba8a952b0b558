/**
 * Makes every learner's variants ahead of time. A server takes a *lease* on a set, and renews it as
 * it works. If the server dies the lease runs out, and any server goes on from what was stored.
 */
import { randomUUID } from 'node:crypto';
import { inChunks } from '../db/chunks';
import type { Database, Prisma, Queries } from '../db/database';
import type { Services } from '../services';
import { fillSlots, lockSet, type Slot } from './slots';

const LEASE_MS = 30_000;
/** Few enough that a learner's own job never waits long behind one. */
const SLOTS_PER_JOB = 10;
/** More than there are workers, so that none is idle while its last results are stored. */
const JOBS_AT_ONCE = 6;

type Needs = Pick<Services, 'db' | 'compute' | 'now'>;

export const ENROLLED = { role: 'learner', removedAt: null } as const;

/** Resolves when no set is waiting, or soon after `stop` is aborted. */
export async function generateWaitingSets(services: Needs, stop?: AbortSignal): Promise<void> {
  const { db } = services;
  for (let id; !stop?.aborted && (id = await takeLease(services));) {
    let outcome: Prisma.ProblemSetUpdateManyMutationInput;
    try {
      await generateSet(services, id, stop);
      outcome = stop?.aborted ? { needsVariants: true } : { generationError: null };
    } catch (error) {
      console.error(`Generating the set ${id} failed:`, error);
      outcome = { generationError: 'Some variants could not be made. The server’s log says why.' };
    }
    await db.problemSet.updateMany({ where: { id }, data: { ...outcome, generatingUntil: null } });
  }
}

function leaseFrom(now: Date): Date {
  return new Date(now.getTime() + LEASE_MS);
}

async function takeLease({ db, now }: Needs): Promise<string | null> {
  const waiting = {
    OR: [{ needsVariants: true, generatingUntil: null }, { generatingUntil: { lt: now() } }],
  };
  const set = await db.problemSet.findFirst({
    where: waiting,
    orderBy: { opensAt: 'asc' },
    select: { id: true },
  });
  if (!set) return null;
  const { count } = await db.problemSet.updateMany({
    where: { id: set.id, ...waiting },
    data: { needsVariants: false, generatingUntil: leaseFrom(now()) },
  });
  return count === 1 ? set.id : null;
}

async function generateSet(
  { db, compute, now }: Needs,
  id: string,
  stop?: AbortSignal,
): Promise<void> {
  const slots = await emptySlots(db, id);
  let renewAt = 0;
  let next = 0;

  async function work(): Promise<void> {
    while (next < slots.length && !stop?.aborted) {
      const batch = slots.slice(next, (next += SLOTS_PER_JOB));
      if (now().getTime() >= renewAt) {
        renewAt = now().getTime() + LEASE_MS / 10;
        const where = { id, publishedAt: { not: null }, needsVariants: false };
        const renewed = await db.problemSet.updateMany({
          where,
          data: { generatingUntil: leaseFrom(now()) },
        });
        // The set has been withdrawn, or has changed and must be looked at afresh.
        if (renewed.count === 0) next = slots.length;
      }
      await fillSlots(db, id, batch, (draws) => compute.runInBackground('drawVariants', draws));
    }
  }
  const results = await Promise.allSettled(Array.from({ length: JOBS_AT_ONCE }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** Paper by paper, so that the first papers are whole early. */
async function emptySlots(db: Database, setId: string): Promise<Slot[]> {
  const learners = await db.member.findMany({
    where: { ...ENROLLED, course: { sets: { some: { id: setId } } }, papers: { none: { setId } } },
    select: { id: true },
  });
  await inChunks(learners, (chunk) =>
    db.$transaction((tx) =>
      issuePapers(
        tx,
        setId,
        chunk.map(({ id }) => id),
      ),
    ),
  );
  const items = await db.item.findMany({ where: { setId }, orderBy: { position: 'asc' } });
  const papers = await db.paper.findMany({
    where: { setId, member: ENROLLED },
    select: { id: true },
  });
  const held = await db.response.findMany({
    where: { item: { setId }, try: 1 },
    select: { paperId: true, itemId: true },
  });
  const filled = new Set(held.map(({ paperId, itemId }) => `${paperId} ${itemId}`));
  return papers.flatMap(({ id: paperId }) =>
    items
      .filter(({ id }) => !filled.has(`${paperId} ${id}`))
      .map((item) => ({ paperId, item, try: 1 })),
  );
}

/** Within a transaction. Gives a paper to each of these members who has none. */
export async function issuePapers(db: Queries, setId: string, memberIds: string[]): Promise<void> {
  await lockSet(db, setId);
  const held = await db.paper.findMany({
    where: { setId, memberId: { in: memberIds } },
    select: { memberId: true },
  });
  const served = new Set(held.map(({ memberId }) => memberId));
  await db.paper.createMany({
    data: memberIds
      .filter((id) => !served.has(id))
      .map((memberId) => ({ id: randomUUID(), setId, memberId })),
  });
}
