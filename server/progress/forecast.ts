import { z } from 'zod';
import { dateOfDay } from '../study/day';
import { ALL_CARDS, type Queue } from '../study/filing';
import type { Study } from '../study/profile';
import { horizonsOf } from '../study/queue';

const FORECAST_DAYS = 30;

export const forecastSchema = z.object({
  overdue: z.int(),
  /** From today on. Each card counts once, on the day of its next review. */
  days: z.array(z.object({ date: z.iso.date(), due: z.int() })),
});
export type Forecast = z.infer<typeof forecastSchema>;

/** It reads the queues, in which no suspended or retired card waits. */
export async function forecastOf(study: Study): Promise<Forecast> {
  const { db, userId, today } = study;
  const endOfDay = horizonsOf(study).learning;
  const inQueue = (queue: Queue): object => ({ userId, tag: ALL_CARDS, queue });
  // Yesterday stands for all that is overdue.
  const due = new Map<number, number>();
  function count(cards: number, dueDay: number, buriedUntil: number): void {
    const day = buriedUntil > today ? Math.max(dueDay, buriedUntil) : Math.max(dueDay, today - 1);
    due.set(day, (due.get(day) ?? 0) + cards);
  }

  const reviews = await db.filing.groupBy({
    by: ['rank', 'buriedUntil'],
    where: { ...inQueue('review'), rank: { lt: today + FORECAST_DAYS } },
    _count: true,
  });
  for (const { _count, rank, buriedUntil } of reviews) count(_count, rank, buriedUntil);

  const steps = [
    { day: today, rank: { lte: endOfDay } },
    { day: today + 1, rank: { gt: endOfDay } },
  ];
  for (const { day, rank } of steps) {
    const where = { ...inQueue('learning'), rank };
    const learning = await db.filing.groupBy({ by: ['buriedUntil'], where, _count: true });
    for (const { _count, buriedUntil } of learning) count(_count, day, buriedUntil);
  }

  return {
    overdue: due.get(today - 1) ?? 0,
    days: Array.from({ length: FORECAST_DAYS }, (_, ahead) => ({
      date: dateOfDay(today + ahead),
      due: due.get(today + ahead) ?? 0,
    })),
  };
}
