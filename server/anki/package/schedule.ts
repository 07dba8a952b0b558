/** A card's schedule in Anki, as ours. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { CarriedSchedule } from '../../cards/store';
import { DAY_MS, studyDayOf } from '../../study/day';
import { carriedMemorySchema, type CarriedMemory } from '../../study/events';
import type { CardRow, Collection } from './collection';

export const CARD_TYPE = { new: 0, learning: 1, review: 2, relearning: 3 } as const;
export const SUSPENDED_QUEUE = -1;
/** A `due` above this is a time in seconds, and below it a day. */
const LEAST_TIMESTAMP = 1_000_000_000;
const FIRST_EASE = 2500;
const LEAST_EASE = 1300;

const positive = z.number().positive().optional().catch(undefined);
/** Stability, difficulty and the last review's time, if the card was scheduled by FSRS. */
const fsrsSchema = z.object({ s: positive, d: positive, lrt: positive }).catch({});

export type ScheduleReader = (card: CardRow, ordinal: number) => CarriedSchedule;

export function scheduleReader(collection: Collection, zone: string, now: Date): ScheduleReader {
  const firstDay = firstDayOf(collection, zone);
  const today = studyDayOf(now, zone);
  const dayAt = (milliseconds: number): number => studyDayOf(new Date(milliseconds), zone);

  function memoryOf(card: CardRow): CarriedMemory | null {
    const { s, d, lrt } = fsrsSchema.parse(parseJson(card.data));
    // A filtered deck borrows `due`, and keeps the card's own in `odue`.
    const due = card.odid !== 0 && card.odue !== 0 ? card.odue : card.due;
    const dueDay = due > LEAST_TIMESTAMP ? dayAt(due * 1000) : firstDay + due;
    const interval = card.type === CARD_TYPE.review ? card.ivl : 0;
    const ratedAt = lrt ? lrt * 1000 : collection.lastRatings.get(card.id);
    const memory = carriedMemorySchema.safeParse({
      // An interval aims at 90% recall, which is what stability means.
      stability: clamp(s ?? Math.max(card.ivl, 1), 0.001, 36_500),
      difficulty: clamp(d ?? difficultyOf(card.factor || FIRST_EASE), 1, 10),
      lastDay: Math.min(ratedAt ? dayAt(ratedAt) : dueDay - interval, today),
      dueDay,
      reps: card.reps,
      lapses: card.lapses,
    });
    return memory.data ?? null;
  }

  return (card, ordinal) => ({
    ordinal,
    memory: card.type === CARD_TYPE.new ? null : memoryOf(card),
    suspended: card.queue === SUSPENDED_QUEUE,
  });
}

/** Anki counts days from the date on which the collection was made, whatever the hour. */
function firstDayOf({ createdAt, creationOffset }: Collection, zone: string): number {
  const minutesEast =
    creationOffset === null ? DateTime.fromJSDate(createdAt, { zone }).offset : -creationOffset;
  return Math.floor((createdAt.getTime() + minutesEast * 60_000) / DAY_MS);
}

/** A line from SM-2's first ease at 5 to its least at 10. */
function difficultyOf(ease: number): number {
  return 5 + (5 * (FIRST_EASE - ease)) / (FIRST_EASE - LEAST_EASE);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    return null;
  }
}
