/**
 * How each question behaved. It is taken over the compiler's scores for first tries, before any
 * penalty or override, since those say nothing of the question. docs/marks.md defines each figure.
 */
import { mean, median, sampleCorrelation } from 'simple-statistics';
import { z } from 'zod';
import { misconceptionTitle } from '@/content';
import type { InSet } from '../courses/access';
import type { ItemRow, ResponseRow } from '../db/database';
import { ENROLLED } from '../sets/generate';
import { itemsOf } from '../sets/items';

/** A correlation over fewer papers is noise. */
const FEWEST_TO_CORRELATE = 5;
const MISCONCEPTIONS_SHOWN = 3;

export const itemStatisticsSchema = z.object({
  itemId: z.string(),
  graded: z.int(),
  unanswered: z.int(),
  meanScore: z.number().nullable(),
  discrimination: z.number().nullable(),
  medianSeconds: z.number().nullable(),
  misconceptions: z.array(z.object({ title: z.string(), count: z.int() })),
});
export type ItemStatistics = z.infer<typeof itemStatisticsSchema>;

export type FirstTry = Pick<
  ResponseRow,
  'paperId' | 'itemId' | 'status' | 'seconds' | 'misconception'
> & { readonly score: number };

export async function statisticsOfSet({ db, set }: InSet): Promise<ItemStatistics[]> {
  const rows = await db.response.findMany({
    where: { try: 1, score: { not: null }, paper: { setId: set.id, member: ENROLLED } },
    select: {
      paperId: true,
      itemId: true,
      status: true,
      score: true,
      seconds: true,
      misconception: true,
    },
  });
  return statisticsOf(
    await itemsOf(db, set.id),
    rows.map((row) => ({ ...row, score: row.score ?? 0 })),
  );
}

export function statisticsOf(
  items: readonly Pick<ItemRow, 'id' | 'points' | 'dropped'>[],
  tries: readonly FirstTry[],
): ItemStatistics[] {
  const weights = new Map(items.map(({ id, points, dropped }) => [id, dropped ? 0 : points]));
  const pointsOf = ({ itemId, score }: FirstTry): number => score * (weights.get(itemId) ?? 0);
  const totals = new Map<string, number>();
  for (const row of tries) totals.set(row.paperId, (totals.get(row.paperId) ?? 0) + pointsOf(row));

  return items.map(({ id: itemId }) => {
    const own = tries.filter((row) => row.itemId === itemId);
    const scores = own.map(({ score }) => score);
    const rests = own.map((row) => (totals.get(row.paperId) ?? 0) - pointsOf(row));
    const seconds = own.filter(({ status }) => status !== 'skipped').map((row) => row.seconds);
    const canCorrelate = own.length >= FEWEST_TO_CORRELATE && varies(scores) && varies(rests);
    return {
      itemId,
      graded: own.length,
      unanswered: own.length - seconds.length,
      meanScore: own.length > 0 ? mean(scores) : null,
      discrimination: canCorrelate ? sampleCorrelation(scores, rests) : null,
      medianSeconds: seconds.length > 0 ? median(seconds) : null,
      misconceptions: commonest(own.flatMap(({ misconception }) => misconception ?? [])),
    };
  });
}

/** By more than the rounding of a subtraction. */
function varies([first = 0, ...rest]: readonly number[]): boolean {
  return rest.some((value) => Math.abs(value - first) > 1e-9);
}

function commonest(ids: readonly string[]): ItemStatistics['misconceptions'] {
  return [...new Set(ids)]
    .map((id) => ({
      title: misconceptionTitle(id),
      count: ids.filter((other) => other === id).length,
    }))
    .sort((a, b) => b.count - a.count || a.title.localeCompare(b.title, 'en'))
    .slice(0, MISCONCEPTIONS_SHOWN);
}
