import type { Standing } from '@/server/cards/standing';
import type { Interval } from '@/server/study/fsrs';
import { counted } from './format';

/** Each unit takes over where the one before would need more than two digits to mean much. */
export function formatInterval({ count, unit }: Interval): string {
  if (unit === 'minutes') return count < 90 ? `${count} min` : counted(count / 60, 'hour');
  if (count < 100) return counted(count, 'day');
  return count < 730 ? counted(count / 30.4, 'month') : counted(count / 365.25, 'year');
}

export function formatDue({ dueInDays }: Standing): string {
  if (dueInDays === null) return 'New';
  if (dueInDays === 0) return 'Due today';
  if (dueInDays === 1) return 'Due tomorrow';
  const interval = formatInterval({ count: Math.abs(dueInDays), unit: 'days' });
  return dueInDays < 0 ? `${interval} overdue` : `Due in ${interval}`;
}

export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  const days = Math.floor(minutes / 1440);
  return formatInterval(
    days < 2 ? { count: minutes, unit: 'minutes' } : { count: days, unit: 'days' },
  );
}
