/**
 * Which cards come next. Each queue gives its head under each chosen tag, no longer than what the
 * daily limits still allow, so the work does not grow with the collection or with the log.
 */
import { z } from 'zod';
import { MINUTE_MS, startOfStudyDay } from './day';
import { ALL_CARDS, type Queue } from './filing';
import type { Study } from './profile';

/** With nothing else left, a card in learning is shown this much early. */
const LEARN_AHEAD_MS = 20 * MINUTE_MS;
/** Learning has no daily limit. This only bounds its count. */
const MOST_IN_LEARNING = 1000;

export const countsSchema = z.object({ new: z.int(), learning: z.int(), due: z.int() });
export type Counts = z.infer<typeof countsSchema>;

export type PerQueue = Readonly<Record<Queue, number>>;

/** How many more cards each queue may give today. */
export async function allowancesOf(study: Study): Promise<PerQueue> {
  const { db, userId, today, options } = study;
  const groups = await db.reviewLog.groupBy({
    by: ['queue'],
    where: { userId, day: today, kind: 'rate', undoneBy: null },
    _count: true,
  });
  const left = (queue: Queue, limit: number): number =>
    Math.max(0, limit - (groups.find((group) => group.queue === queue)?._count ?? 0));
  return {
    new: left('new', options.newPerDay + extraNewOf(study)),
    'new-skill': left('new-skill', options.newSkillsPerDay),
    learning: MOST_IN_LEARNING,
    review: left('review', options.reviewsPerDay),
  };
}

export function extraNewOf({ profile, today }: Study): number {
  return profile.extraDay === today ? profile.extraNew : 0;
}

/** The highest rank in each queue that is today's work. */
export function horizonsOf({ now, today, zone }: Study): PerQueue {
  const endOfDay = startOfStudyDay(today + 1, zone).getTime();
  return {
    new: Number.MAX_SAFE_INTEGER,
    'new-skill': Number.MAX_SAFE_INTEGER,
    learning: Math.max(endOfDay, now.getTime() + LEARN_AHEAD_MS),
    review: today,
  };
}

export function countsOf(waiting: PerQueue, allowances: PerQueue): Counts {
  const count = (queue: Queue): number => Math.min(waiting[queue], allowances[queue]);
  return {
    new: count('new') + count('new-skill'),
    learning: count('learning'),
    due: count('review'),
  };
}

export interface Lineup {
  readonly counts: Counts;
  /** The cards that can be shown now, in order. */
  readonly cardIds: readonly string[];
  /** When the first of the cards in learning that must still wait is due. */
  readonly resumesAt: Date | null;
  /** The queues whose daily limit keeps cards back. */
  readonly limited: readonly Queue[];
}

interface Waiting {
  readonly cardId: string;
  readonly rank: number;
}

/** With no tags, of all the learner's cards. */
export async function lineUp(study: Study, tags: readonly string[]): Promise<Lineup> {
  const allowances = await allowancesOf(study);
  const horizons = horizonsOf(study);
  const limited: Queue[] = [];

  async function take(queue: Queue): Promise<Waiting[]> {
    const allowed = allowances[queue];
    const head = await headOf(study, tags, queue, horizons[queue], allowed + 1);
    if (head.length > allowed) limited.push(queue);
    return head.slice(0, allowed);
  }
  const learning = await take('learning');
  const due = await take('review');
  const unseen = [...(await take('new')), ...(await take('new-skill'))].sort(byRank);

  const now = study.now.getTime();
  const learningWithin = (after: number, until: number): Waiting[] =>
    learning.filter(({ rank }) => after < rank && rank <= until);
  const ready = [
    ...learningWithin(-Infinity, now),
    ...due,
    ...unseen,
    ...learningWithin(now, now + LEARN_AHEAD_MS),
  ];
  const [later] = learningWithin(now + LEARN_AHEAD_MS, Infinity);
  return {
    counts: { new: unseen.length, learning: learning.length, due: due.length },
    cardIds: ready.map(({ cardId }) => cardId),
    resumesAt: later ? new Date(later.rank) : null,
    limited,
  };
}

function byRank(a: Waiting, b: Waiting): number {
  return a.rank - b.rank;
}

/** At least the first `length` cards that have any of the tags, if there are so many. */
async function headOf(
  { db, userId, today }: Study,
  tags: readonly string[],
  queue: Queue,
  horizon: number,
  length: number,
): Promise<Waiting[]> {
  const found = new Map<string, Waiting>();
  for (const tag of tags.length > 0 ? tags : [ALL_CARDS]) {
    const head = await db.filing.findMany({
      where: { userId, tag, queue, rank: { lte: horizon }, buriedUntil: { lte: today } },
      orderBy: [{ rank: 'asc' }, { cardId: 'asc' }],
      take: length,
      select: { cardId: true, rank: true },
    });
    for (const waiting of head) found.set(waiting.cardId, waiting);
  }
  return [...found.values()].sort(byRank);
}
