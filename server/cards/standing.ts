import { z } from 'zod';
import type { Card } from '../study/card';
import { dateOfDay } from '../study/day';
import { phaseSchema } from '../study/fsrs';
import type { Study } from '../study/profile';

/** Where a card stands, as a list shows it. */
export const standingSchema = z.object({
  phase: phaseSchema,
  /** Less than 0 if it is overdue. `null` for a new card. */
  dueInDays: z.int().nullable(),
  dueDate: z.iso.date().nullable(),
  suspended: z.boolean(),
  buried: z.boolean(),
  leech: z.boolean(),
});
export type Standing = z.infer<typeof standingSchema>;

export function standingOf({ today }: Study, { schedule }: Card): Standing {
  const { phase, suspended, leech } = schedule;
  const dueDay = phase === 'new' ? null : (schedule.dueDay ?? today);
  return {
    phase,
    dueInDays: dueDay === null ? null : dueDay - today,
    dueDate: dueDay === null ? null : dateOfDay(dueDay),
    suspended,
    buried: schedule.buriedUntil > today,
    leech,
  };
}
