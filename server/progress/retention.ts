import { z } from 'zod';
import { dateOfDay } from '../study/day';
import type { Study } from '../study/profile';
import { totalOver, type Activity } from './activity';

const RECENT_DAYS = 30;
const WEEKS = { least: 8, most: 52 };

const periodSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  tested: z.int(),
  recalled: z.int(),
});
export type Period = z.infer<typeof periodSchema>;

export const retentionSchema = z.object({
  desired: z.number(),
  lastMonth: periodSchema,
  /** From the first week of the last year in which memory was tested. The last ends today. */
  weeks: z.array(periodSchema),
});
export type Retention = z.infer<typeof retentionSchema>;

export function retentionOf(activity: readonly Activity[], { today, options }: Study): Retention {
  function period(length: number, last: number): Period {
    const first = last - length + 1;
    const { tested, recalled } = totalOver(activity, first, last);
    return { from: dateOfDay(first), to: dateOfDay(last), tested, recalled };
  }
  const year = Array.from({ length: WEEKS.most }, (_, ago) => period(7, today - 7 * ago));
  const length = Math.max(WEEKS.least, year.findLastIndex(({ tested }) => tested > 0) + 1);
  return {
    desired: options.retention,
    lastMonth: period(RECENT_DAYS, today),
    weeks: year.slice(0, length).reverse(),
  };
}
