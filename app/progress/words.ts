import { formatNumber } from '../_lib/format';

/** A date names a study day, which is in the learner's zone already. */
function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date) => format.format(new Date(date));
}

export const monthName = dateFormat({ month: 'short' });
export const shortDate = dateFormat({ day: 'numeric', month: 'short' });
export const longDate = dateFormat({ day: 'numeric', month: 'short', year: 'numeric' });

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function duration(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  return minutes < 90 ? `${Math.ceil(minutes)}\u00a0min` : `${formatNumber(minutes / 60)}\u00a0h`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
