/**
 * A *study day* runs from 4 am to 4 am on the learner's own clock, so it lasts 23 or 25 hours when
 * daylight saving begins or ends. It is named by the number of its date, counted from 1970-01-01.
 */
import { DateTime, IANAZone } from 'luxon';
import { z } from 'zod';

const TURNS_AT_HOUR = 4;
export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

export const zoneSchema = z
  .string()
  .max(64)
  .refine((zone) => IANAZone.isValidZone(zone), 'There is no such time zone.');

export function studyDayOf(instant: Date, zone: string): number {
  const { year, month, day, hour } = DateTime.fromJSDate(instant, { zone });
  return Date.UTC(year, month - 1, day) / DAY_MS - (hour < TURNS_AT_HOUR ? 1 : 0);
}

export function startOfStudyDay(day: number, zone: string): Date {
  return DateTime.fromISO(`${dateOfDay(day)}T0${TURNS_AT_HOUR}:00`, { zone }).toJSDate();
}

/** As `2026-03-29`. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 'yyyy-mm-dd'.length);
}
