/** A course's dates are instants. They are typed and shown on the clock of its zone, which is always named. */
import { DateTime } from 'luxon';

/** `Mon 30 Mar 2026, 09:00 (Europe/Berlin, UTC+2)`. */
export function formatInstant(instant: Date | string, zone: string): string {
  const time = DateTime.fromJSDate(new Date(instant), { zone }).setLocale('en');
  const offset = time.offset === 0 ? 'UTC' : `UTC${time.toFormat('Z')}`;
  const name = zone === offset ? zone : `${zone.replaceAll('_', ' ')}, ${offset}`;
  return `${time.toFormat('ccc d LLL yyyy, HH:mm')} (${name})`;
}

const WALL_CLOCK = "yyyy-LL-dd'T'HH:mm";

/** As a `datetime-local` field holds it. */
export function wallClockOf(instant: Date | string, zone: string): string {
  return DateTime.fromJSDate(new Date(instant), { zone }).toFormat(WALL_CLOCK);
}

/** The instant, or else why there is not exactly one. */
export function instantOf(wallClock: string, zone: string): Date | string {
  const time = DateTime.fromFormat(wallClock, WALL_CLOCK, { zone });
  if (!time.isValid) return 'is not a date and time';
  if (time.toFormat(WALL_CLOCK) !== wallClock) {
    return `does not exist in ${zone}, where the clocks go forward then`;
  }
  if (time.getPossibleOffsets().length > 1) {
    return `happens twice in ${zone}, where the clocks go back then`;
  }
  return time.toJSDate();
}
