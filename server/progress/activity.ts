/** One pass over the log, from which both the calendar and the retention are drawn. */
import { z } from 'zod';
import { AGAIN } from '../study/events';
import type { Study } from '../study/profile';

const activitySchema = z.object({
  day: z.coerce.number(),
  /** The ratings that were not undone. */
  reviews: z.coerce.number(),
  milliseconds: z.coerce.number(),
  /** Those that tested long-term memory: a card's first of the day, from the review queue. */
  tested: z.coerce.number(),
  recalled: z.coerce.number(),
});
export type Activity = z.infer<typeof activitySchema>;

/** Each study day that has a review, in order. */
export async function activityByDay({ db, userId, today }: Study): Promise<Activity[]> {
  const rows = await db.$queryRaw`
    SELECT "day", COUNT(*) AS "reviews", COALESCE(SUM("milliseconds"), 0) AS "milliseconds",
           COUNT(CASE WHEN "queue" = 'review' AND "elapsedDays" > 0 THEN 1 END) AS "tested",
           COUNT(CASE WHEN "queue" = 'review' AND "elapsedDays" > 0 AND "rating" > ${AGAIN}
                      THEN 1 END) AS "recalled"
    FROM "ReviewLog" r
    WHERE "userId" = ${userId} AND "kind" = 'rate'
      AND NOT EXISTS (SELECT 1 FROM "ReviewLog" u WHERE u."undoesId" = r."id")
    GROUP BY "day" ORDER BY "day"`;
  // After a flight to the west, the last reviews may lie on a day that has not yet begun.
  return z
    .array(activitySchema)
    .parse(rows)
    .map((activity) => ({ ...activity, day: Math.min(activity.day, today) }));
}

/** The sums from the day `first` to the day `last`, both included. */
export function totalOver(
  days: readonly Activity[],
  first: number,
  last: number,
): Omit<Activity, 'day'> {
  const within = days.filter(({ day }) => first <= day && day <= last);
  const sum = (figure: keyof Activity): number =>
    within.reduce((total, activity) => total + activity[figure], 0);
  return {
    reviews: sum('reviews'),
    milliseconds: sum('milliseconds'),
    tested: sum('tested'),
    recalled: sum('recalled'),
  };
}
