/** What each tag holds, and what it has for today. */
import { z } from 'zod';
import type { Library } from '../cards/library';
import { sharedCards } from './deal';
import { filedTags, type Queue } from './filing';
import { DEFAULT_OPTIONS } from './options';
import type { Study } from './profile';
import { allowancesOf, countsOf, countsSchema, horizonsOf, type PerQueue } from './queue';

export const tagSummarySchema = z.object({ tag: z.string(), cards: z.int(), counts: countsSchema });
export type TagSummary = z.infer<typeof tagSummarySchema>;

const tallySchema = z.object({
  tag: z.string(),
  queue: z.enum(['new', 'new-skill', 'learning', 'review', 'suspended']),
  cards: z.coerce.number(),
  waiting: z.coerce.number(),
});
type Tally = z.infer<typeof tallySchema>;

export async function summarizeTags(study: Study): Promise<TagSummary[]> {
  const { db, userId, today } = study;
  const { learning, review } = horizonsOf(study);
  const rows = await db.$queryRaw`
    SELECT "tag", "queue", COUNT(*) AS "cards",
           COUNT(CASE WHEN "buriedUntil" > ${today} THEN NULL
                      WHEN "queue" = 'learning' AND "rank" > ${learning} THEN NULL
                      WHEN "queue" = 'review' AND "rank" > ${review} THEN NULL
                      ELSE 1 END) AS "waiting"
    FROM "Filing" WHERE "userId" = ${userId}
    GROUP BY "tag", "queue"`;
  return summarize(z.array(tallySchema).parse(rows), await allowancesOf(study));
}

/** For a visitor who has no cards yet: what they would have. */
export function summarizeSharedTags(library: Library): TagSummary[] {
  const tallies = sharedCards(library).flatMap(({ source, tags }) =>
    filedTags(source, tags).map((tag): Tally => ({
      tag,
      queue: source === 'skill' ? 'new-skill' : 'new',
      cards: 1,
      waiting: 1,
    })),
  );
  const { newPerDay, newSkillsPerDay } = DEFAULT_OPTIONS;
  return summarize(tallies, { ...noneWaiting(), new: newPerDay, 'new-skill': newSkillsPerDay });
}

function noneWaiting(): Record<Queue, number> {
  return { new: 0, 'new-skill': 0, learning: 0, review: 0 };
}

function summarize(tallies: readonly Tally[], allowances: PerQueue): TagSummary[] {
  const totals = new Map<string, { cards: number; waiting: Record<Queue, number> }>();
  for (const { tag, queue, cards, waiting } of tallies) {
    const total = totals.get(tag) ?? { cards: 0, waiting: noneWaiting() };
    total.cards += cards;
    if (queue !== 'suspended') total.waiting[queue] += waiting;
    totals.set(tag, total);
  }
  return Array.from(totals, ([tag, { cards, waiting }]) => ({
    tag,
    cards,
    counts: countsOf(waiting, allowances),
  })).sort((a, b) => a.tag.localeCompare(b.tag, 'en'));
}
