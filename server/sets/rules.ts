import { formatInstant } from '../courses/dates';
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
