/**
 * Makes every learner's variants ahead of time. One server at a time works on a set, under a
 * lease, and stores a few variants at a time. Whichever comes next goes on from there.
 */
import { randomUUID } from 'node:crypto';
import { inChunks } from '../db/chunks';
import type { Database, Queries } from '../db/database';
import { log } from '../log';
import type { Services } from '../services';
import { Lease } from './lease';
import { fillSlots, lockSet, type Slot } from './slots';

/** Few enough that a learner's own job never waits long behind one. */
const SLOTS_PER_JOB = 10;
/** More than there are workers, so that none is idle while its last results are stored. */
const JOBS_AT_ONCE = 6;

const FAILED = 'Some variants could not be made. The server keeps trying, and its log says why.';

type Needs = Pick<Services, 'db' | 'compute' | 'now'>;

export const ENROLLED = { role: 'learner', removedAt: null } as const;

/** Resolves when no set is waiting, or soon after `stop` is aborted. */
export async function generateWaitingSets(services: Needs, stop?: AbortSignal): Promise<void> {
  for (let lease; !stop?.aborted && (lease = await Lease.take(services));) {
    const { setId } = lease;
    try {
      const isWhole = await lease.hold((isLost) =>
        generateSet(services, setId, () => isLost() || stop?.aborted === true),
      );
      await lease.release(isWhole ? { generationError: null } : { needsVariants: true });
    } catch (error) {
      log.error({ setId, err: error }, 'Generating a set failed');
      await lease.postpone({ generationError: FAILED });
    }
  }
}

/** Resolves to whether it got to the end. */
async function generateSet(
  { db, compute }: Needs,
  setId: string,
  shouldStop: () => boolean,
): Promise<boolean> {
  const slots = await emptySlots(db, setId);
  log.info({ setId, variants: slots.length }, 'Generating a set');
  let next = 0;

  async function work(): Promise<void> {
    while (next < slots.length && !shouldStop()) {
      const batch = slots.slice(next, (next += SLOTS_PER_JOB));
      await fillSlots(db, setId, batch, (draws) => compute.runInBackground('drawVariants', draws));
    }
  }
  const results = await Promise.allSettled(Array.from({ length: JOBS_AT_ONCE }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  const isWhole = next >= slots.length;
  log.info({ setId }, isWhole ? 'Generated a set' : 'Left a set unfinished');
  return isWhole;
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
