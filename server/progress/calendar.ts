import { z } from 'zod';
import { dateOfDay } from '../study/day';
import { totalOver, type Activity } from './activity';

const CALENDAR_DAYS = 365;

export const calendarSchema = z.object({
  /** Every day of the last year. The last is today. */
  days: z.array(z.object({ date: z.iso.date(), reviews: z.int(), milliseconds: z.int() })),
  /** Days in a row with a review. Today cannot break it, since today is not over. */
  streak: z.int(),
  longestStreak: z.int(),
});
export type Calendar = z.infer<typeof calendarSchema>;

export function calendarOf(activity: readonly Activity[], today: number): Calendar {
  const streakUpTo = new Map<number, number>();
  for (const { day } of activity) streakUpTo.set(day, (streakUpTo.get(day - 1) ?? 0) + 1);
  return {
    days: Array.from({ length: CALENDAR_DAYS }, (_, index) => {
      const day = today - (CALENDAR_DAYS - 1) + index;
      const { reviews, milliseconds } = totalOver(activity, day, day);
      return { date: dateOfDay(day), reviews, milliseconds };
    }),
    streak: streakUpTo.get(today) ?? streakUpTo.get(today - 1) ?? 0,
    longestStreak: Math.max(0, ...streakUpTo.values()),
  };
}
