/** Starting and finishing a paper. The server's clock decides. */
import { TRPCError } from '@trpc/server';
import type { InSet } from '../courses/access';
import type { PaperRow, Prisma, Queries, SetRow } from '../db/database';
import { changeSet } from '../sets/change';
import { issuePapers } from '../sets/generate';
import { fillSlots, type Slot } from '../sets/slots';
import { closePaper } from './close';
import { fewAtOnce } from './crowd';
import { endOf, GRACE_MS } from './deadlines';
import { stageOf } from './stage';

export function forbid(message: string): never {
  throw new TRPCError({ code: 'FORBIDDEN', message });
}

/** The learner's paper, closed first if its time has run out. */
export async function ownPaper({ db, set, member, now }: InSet): Promise<PaperRow | null> {
  const where = { setId_memberId: { setId: set.id, memberId: member.id } };
  const paper = await db.paper.findUnique({ where });
  if (!paper?.endsAt || paper.closedAt || Number(paper.endsAt) + GRACE_MS >= Number(now())) {
    return paper;
  }
  await closePaper(db, paper.id, 'time', now());
  return db.paper.findUnique({ where });
}

export function fillOwn(
  { db, compute, userId, set }: InSet,
  slots: readonly Slot[],
): Promise<void> {
  return fillSlots(db, set.id, slots, (draws) => compute.run(userId, 'drawVariants', draws));
}

/** The clock starts once the variants are there, which they are unless the learner has only just joined. */
export async function startPaper(inSet: InSet): Promise<PaperRow | null> {
  const { db, set, member, now } = inSet;
  const held = await ownPaper(inSet);
  const stage = stageOf(set, held, now());
  if (stage === 'early') forbid('It has not opened yet.');
  if (stage === 'missed') forbid('It has closed.');
  if (stage !== 'ready') return held;

  if (!held) await db.$transaction((tx) => issuePapers(tx, set.id, [member.id]));
  const where = { setId_memberId: { setId: set.id, memberId: member.id } };
  const { id: paperId } = held ?? (await db.paper.findUniqueOrThrow({ where }));
  const started = await startClock(inSet, paperId);
  if (started) return started;

  const items = await db.item.findMany({ where: unservedOn(set.id, paperId) });
  await fillOwn(
    inSet,
    items.map((item) => ({ paperId, item, try: 1 })),
  );
  return (
    (await startClock(inSet, paperId)) ??
    forbid('Your instructor is changing this set. Try again in a moment.')
  );
}

function unservedOn(setId: string, paperId: string): Prisma.ItemWhereInput {
  return { setId, responses: { none: { paperId } } };
}

/** Resolves to `null` if the paper lacks a question. */
function startClock(inSet: InSet, id: string): Promise<PaperRow | null> {
  async function start(db: Queries, set: SetRow): Promise<PaperRow | null> {
    const paper = await db.paper.findUniqueOrThrow({ where: { id } });
    if (paper.startedAt !== null) return paper;
    const unserved = await db.item.count({ where: unservedOn(set.id, id) });
    if (set.publishedAt === null || unserved > 0) return null;
    const startedAt = inSet.now();
    const endsAt = endOf(set, paper, startedAt);
    return db.paper.update({ where: { id }, data: { startedAt, endsAt } });
  }
  return fewAtOnce(() => changeSet(inSet, start));
}

export async function handIn(inSet: InSet): Promise<void> {
  const paper = await ownPaper(inSet);
  if (inSet.set.kind !== 'exam' || !paper?.startedAt) forbid('There is no exam to hand in.');
  await closePaper(inSet.db, paper.id, 'learner', inSet.now());
}
