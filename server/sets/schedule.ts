/** A set's title, dates and rules, as the instructor types them and as they are stored. */
import { TRPCError } from '@trpc/server';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { instantOf, wallClockOf } from '../courses/dates';
import type { SetRow } from '../db/database';
import { lineOfText, wholeNumber } from '../trpc/inputs';

export const kindSchema = z.enum(['exam', 'homework']);
export type Kind = z.infer<typeof kindSchema>;

export const titleSchema = lineOfText('A title', 120);
/** On the clock of the course's zone. */
export const wallClockSchema = z.string().max(32);

const commonSchema = z.object({
  title: titleSchema,
  opensAt: wallClockSchema,
  dueAt: wallClockSchema,
});

export const scheduleSchema = z.discriminatedUnion('kind', [
  commonSchema.extend({
    kind: z.literal('exam'),
    /** `null` gives the whole window. */
    limitMinutes: wholeNumber('The time limit, in minutes,', 1, 1440).nullable(),
  }),
  commonSchema.extend({
    kind: z.literal('homework'),
    /** `null` if no late work is taken. */
    lateUntil: wallClockSchema.nullable(),
    latePenalty: wholeNumber('The late penalty, in percent,', 0, 100),
    tries: wholeNumber('The number of attempts', 1, 20),
    scoring: z.enum(['best', 'last']),
  }),
]);
export type Schedule = z.infer<typeof scheduleSchema>;

export type ScheduleColumns = Pick<
  SetRow,
  | 'title'
  | 'kind'
  | 'opensAt'
  | 'dueAt'
  | 'closesAt'
  | 'limitMinutes'
  | 'tries'
  | 'scoring'
  | 'latePenalty'
>;

export function refuse(message: string): never {
  throw new TRPCError({ code: 'BAD_REQUEST', message });
}

/** A field that is sent back as it was shown keeps its instant, even in an hour that happens twice. */
export function instantTyped(name: string, text: string, zone: string, held?: Date | null): Date {
  if (held && wallClockOf(held, zone) === text) return held;
  const instant = instantOf(text, zone);
  return typeof instant === 'string' ? refuse(`${name} ${instant}.`) : instant;
}

export function columnsOf(
  schedule: Schedule,
  zone: string,
  held?: ScheduleColumns,
): ScheduleColumns {
  const { title, kind } = schedule;
  const end = kind === 'exam' ? 'The closing time' : 'The due date';
  const opensAt = instantTyped('The opening time', schedule.opensAt, zone, held?.opensAt);
  const dueAt = instantTyped(end, schedule.dueAt, zone, held?.dueAt);
  if (dueAt <= opensAt) refuse(`${end} must come after the opening time.`);
  const common = { title, kind, opensAt, dueAt, closesAt: dueAt };
  if (kind === 'exam') {
    return {
      ...common,
      limitMinutes: schedule.limitMinutes,
      tries: 1,
      scoring: 'best',
      latePenalty: 0,
    };
  }
  const { lateUntil, tries, scoring, latePenalty } = schedule;
  const closesAt =
    lateUntil === null
      ? dueAt
      : instantTyped('The end of late work', lateUntil, zone, held?.closesAt);
  if (closesAt < dueAt) refuse('The end of late work must come after the due date.');
  return { ...common, closesAt, limitMinutes: null, tries, scoring, latePenalty };
}

export function scheduleOf(set: ScheduleColumns, zone: string): Schedule {
  return scheduleSchema.parse({
    ...set,
    opensAt: wallClockOf(set.opensAt, zone),
    dueAt: wallClockOf(set.dueAt, zone),
    lateUntil: set.closesAt > set.dueAt ? wallClockOf(set.closesAt, zone) : null,
  });
}

/** Tomorrow at noon, so that publishing in haste opens nothing. */
export function firstSchedule(title: string, kind: Kind, zone: string, now: Date): Schedule {
  const opens = DateTime.fromJSDate(now, { zone })
    .plus({ days: 1 })
    .startOf('day')
    .set({ hour: 12 });
  const due = opens.plus(kind === 'exam' ? { hours: 2 } : { weeks: 1 });
  const dates = {
    opensAt: wallClockOf(opens.toJSDate(), zone),
    dueAt: wallClockOf(due.toJSDate(), zone),
  };
  return kind === 'exam'
    ? { title, kind, ...dates, limitMinutes: 60 }
    : { title, kind, ...dates, lateUntil: null, latePenalty: 20, tries: 3, scoring: 'best' };
}
