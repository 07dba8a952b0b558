/** When one learner's paper is due and when it ends, from the set's dates and their own allowances. */
import type { PaperRow, SetRow } from '../db/database';
import { MINUTE_MS } from '../study/day';

/** A save that left the browser in time is still taken for this long after the end. */
export const GRACE_MS = 10_000;

type Dates = Pick<SetRow, 'dueAt' | 'closesAt' | 'limitMinutes'>;
export type Allowances = Pick<PaperRow, 'extraMinutes' | 'extendedDueAt' | 'reprievedUntil'>;

export const NO_ALLOWANCES: Allowances = {
  extraMinutes: 0,
  extendedDueAt: null,
  reprievedUntil: null,
};

/** An extension moves the due date and the close together, and never back. Extra time adds to both. */
function shifted(date: Date, set: Dates, paper: Allowances): Date {
  const extension = Math.max(0, Number(paper.extendedDueAt) - Number(set.dueAt));
  return new Date(Number(date) + extension + paper.extraMinutes * MINUTE_MS);
}

/** Homework that is handed in after this is late. */
export function dueOf(set: Dates, paper: Allowances): Date {
  return shifted(set.dueAt, set, paper);
}

/** The paper cannot be started after this. */
export function closeOf(set: Dates, paper: Allowances): Date {
  return shifted(set.closesAt, set, paper);
}

export function endOf(set: Dates, paper: Allowances, startedAt: Date): Date {
  const minutes = (set.limitMinutes ?? Infinity) + paper.extraMinutes;
  const end = Math.min(Number(startedAt) + minutes * MINUTE_MS, Number(closeOf(set, paper)));
  return new Date(Math.max(end, Number(paper.reprievedUntil)));
}

/** A learner sees their results once the instructor has released them and their own paper is closed. */
export function isReleased(
  set: Pick<SetRow, 'releaseAt'>,
  paper: Pick<PaperRow, 'closedAt'>,
  now: Date,
): boolean {
  return set.releaseAt !== null && set.releaseAt <= now && paper.closedAt !== null;
}
