import { listOf } from '@/content/kit/prose';
import { formatInstant } from '../courses/dates';
import type { ItemRow, SetRow } from '../db/database';
import { closeOf, dueOf, NO_ALLOWANCES, type Allowances } from '../papers/deadlines';
import type { ScheduleColumns } from './schedule';

/** A set's rules in words, as they hold for a learner with these allowances. */
export function describeRules(
  set: ScheduleColumns,
  zone: string,
  paper: Allowances = NO_ALLOWANCES,
): string[] {
  const opens = `Opens ${formatInstant(set.opensAt, zone)}`;
  const closes = formatInstant(closeOf(set, paper), zone);
  if (set.kind === 'exam') {
    const minutes = set.limitMinutes && set.limitMinutes + paper.extraMinutes;
    const limit = minutes
      ? `Time limit: ${minutes} min from the start, or until it closes if that is sooner`
      : 'No time limit before it closes';
    return [opens, `Closes ${closes}`, limit];
  }
  return [
    opens,
    `Due ${formatInstant(dueOf(set, paper), zone)}`,
    set.closesAt > set.dueAt
      ? `Late answers lose ${set.latePenalty}%, and are taken until ${closes}`
      : 'No late answers',
    set.tries === 1
      ? 'One attempt at each question'
      : `${set.tries} attempts at each question, each with a new program; the ${set.scoring} counts`,
  ];
}

export function isPasted({ level }: Pick<ItemRow, 'level'>): boolean {
  return level === null;
}

/** A pasted program has no fresh variant, and a mark for each try at it would give its key away. */
export function triesAt(set: Pick<SetRow, 'tries'>, item: Pick<ItemRow, 'level'>): number {
  return isPasted(item) ? 1 : set.tries;
}

/** Where the questions differ from the set's rules. */
export function describeExceptions(
  set: Pick<SetRow, 'tries'>,
  items: readonly ItemRow[],
): string[] {
  const numbers = items
    .filter((item) => triesAt(set, item) < set.tries)
    .map((item) => String(item.position));
  if (numbers.length === 0) return [];
  const which = numbers.length === 1 ? 'question' : 'each of questions';
  return [`Only one attempt at ${which} ${listOf(numbers)}, where there is no new program`];
}
