/**
 * A card's *schedule* is a fold of `apply` over its log. The `Card` table only caches that fold, and
 * `rebuild` does it again: for an undo, which is the log without the entry that it names, and for
 * the merging of two logs. Nothing here reads a clock or the database.
 */
import { MINUTE_MS } from './day';
import type { CardEvent, Moment, Pace, Rating } from './events';
import { review, type Memory } from './fsrs';

export interface Schedule extends Memory {
  /** When a card in review is due. */
  readonly dueDay: number | null;
  /** When a card in learning is due, or when a new one was brought forward. */
  readonly dueAt: Date | null;
  readonly leech: boolean;
  readonly suspended: boolean;
  /** The first day on which it may be shown. */
  readonly buriedUntil: number;
  /** A rating names the revision that it saw, and is refused if there has been another since. */
  readonly revision: number;
}

export const UNSEEN: Schedule = {
  phase: 'new',
  step: 0,
  stability: 0,
  difficulty: 0,
  lastDay: null,
  reps: 0,
  lapses: 0,
  dueDay: null,
  dueAt: null,
  leech: false,
  suspended: false,
  buriedUntil: 0,
  revision: 0,
};

export interface Entry extends Moment {
  readonly event: CardEvent;
  readonly isUndone: boolean;
}

/** The others only move a card or hide it, which does not make a rating of it stale. */
const REVISING = new Set<CardEvent['kind']>(['rate', 'carry', 'reschedule', 'reset', 'undo']);

export function rebuild(log: readonly Entry[]): Schedule {
  return log.reduce(
    (schedule, entry) =>
      entry.isUndone ? revised(schedule, entry.event) : apply(schedule, entry.event, entry),
    UNSEEN,
  );
}

export function apply(schedule: Schedule, event: CardEvent, moment: Moment): Schedule {
  return { ...revised(schedule, event), ...changesOf(schedule, event, moment) };
}

function revised(schedule: Schedule, { kind }: CardEvent): Schedule {
  return REVISING.has(kind) ? { ...schedule, revision: schedule.revision + 1 } : schedule;
}

function changesOf(schedule: Schedule, event: CardEvent, moment: Moment): Partial<Schedule> {
  switch (event.kind) {
    case 'rate':
      return rated(schedule, event.rating, event.pace, moment);
    case 'carry': {
      const { memory, suspended } = event;
      if (memory === null) return { suspended };
      return { ...memory, suspended, phase: 'review', step: 0, dueAt: null };
    }
    case 'reschedule':
      if (schedule.phase === 'new') return {};
      return { phase: 'review', step: 0, dueDay: moment.day + event.days, dueAt: null };
    case 'bring-forward':
      return broughtForward(schedule, moment);
    case 'suspend':
      return { suspended: true };
    case 'unsuspend':
      return { suspended: false };
    case 'bury':
      return { buriedUntil: moment.day + 1 };
    case 'unbury':
      return { buriedUntil: 0 };
    case 'reset': {
      const { revision, ...unseen } = UNSEEN;
      return unseen;
    }
    case 'undo':
      return {};
  }
}

function rated(before: Schedule, rating: Rating, pace: Pace, moment: Moment): Partial<Schedule> {
  const { memory, interval } = review(before, rating, moment.day, pace);
  const due =
    interval.unit === 'days'
      ? { dueDay: moment.day + interval.count, dueAt: null }
      : { dueDay: null, dueAt: new Date(moment.at.getTime() + interval.count * MINUTE_MS) };
  const becomesLeech = memory.lapses > before.lapses && isLeechAt(memory.lapses, pace.leechLapses);
  return {
    ...memory,
    ...due,
    leech: before.leech || becomesLeech,
    suspended: before.suspended || (becomesLeech && pace.suspendLeeches),
  };
}

/** As in Anki: at the threshold, and again at every half of it after that. */
function isLeechAt(lapses: number, threshold: number): boolean {
  return lapses >= threshold && (lapses - threshold) % Math.ceil(threshold / 2) === 0;
}

/** What is known of the memory stays as it is: the wrong answer was not a review of this card. */
function broughtForward({ phase, dueDay, dueAt }: Schedule, moment: Moment): Partial<Schedule> {
  if (dueDay !== null) return { dueDay: Math.min(dueDay, moment.day) };
  const isDueAlready = phase !== 'new' && dueAt !== null && dueAt < moment.at;
  return isDueAlready ? {} : { dueAt: moment.at };
}
