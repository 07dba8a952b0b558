/**
 * The only user of ts-fsrs. It counts the days between reviews at UTC midnight, which splits an
 * evening's study in two for much of the world. So it is never told the time: every review takes
 * place at the UTC midnight that names its study day, and only the interval is read back.
 */
import {
  default_w,
  forgetting_curve,
  fsrs,
  State,
  StrategyMode,
  type Card,
  type StepUnit,
} from 'ts-fsrs';
import { z } from 'zod';
import { DAY_MS, MINUTE_MS } from './day';
import type { Pace, Rating } from './events';

/** In the order of ts-fsrs's `State`. */
export const phaseSchema = z.enum(['new', 'learning', 'review', 'relearning']);
export type Phase = z.infer<typeof phaseSchema>;

const STATES: Record<Phase, State> = {
  new: State.New,
  learning: State.Learning,
  review: State.Review,
  relearning: State.Relearning,
};

export interface Memory {
  readonly phase: Phase;
  /** Which of the learning steps it has reached. */
  readonly step: number;
  /** The days after which recall has fallen to 90%. */
  readonly stability: number;
  /** From 1 to 10, once it has been rated. */
  readonly difficulty: number;
  readonly lastDay: number | null;
  readonly reps: number;
  readonly lapses: number;
}

export const intervalSchema = z.object({ count: z.int(), unit: z.enum(['minutes', 'days']) });
export type Interval = z.infer<typeof intervalSchema>;

export interface Outcome {
  readonly memory: Memory;
  readonly interval: Interval;
}

export function review(memory: Memory, rating: Rating, day: number, pace: Pace): Outcome {
  const inMinutes = (step: number): StepUnit => `${step}m`;
  const scheduler = fsrs({
    request_retention: pace.retention,
    learning_steps: pace.learningSteps.map(inMinutes),
    relearning_steps: pace.relearningSteps.map(inMinutes),
    enable_fuzz: pace.spreadSeed !== null,
  }).useStrategy(StrategyMode.SEED, () => `${pace.spreadSeed} ${memory.reps}`);

  const now = new Date(day * DAY_MS);
  const { card } = scheduler.next(fsrsCard(memory, day), now, rating);
  const { stability, difficulty, reps, lapses, learning_steps: step } = card;
  const phase = phaseSchema.parse(phaseSchema.options[card.state]);
  return {
    memory: { phase, step, stability, difficulty, lastDay: day, reps, lapses },
    interval:
      phase === 'review'
        ? { count: card.scheduled_days, unit: 'days' }
        : { count: (card.due.getTime() - now.getTime()) / MINUTE_MS, unit: 'minutes' },
  };
}

function fsrsCard(memory: Memory, day: number): Card {
  const { phase, step, stability, difficulty, reps, lapses } = memory;
  return {
    state: STATES[phase],
    learning_steps: step,
    stability,
    difficulty,
    reps,
    lapses,
    last_review: new Date((day - daysSinceReview(memory, day)) * DAY_MS),
    due: new Date(day * DAY_MS),
    elapsed_days: 0,
    scheduled_days: 0,
  };
}

/** After a flight to the west, the last review may lie on a day that has not yet begun. */
export function daysSinceReview({ lastDay }: Pick<Memory, 'lastDay'>, day: number): number {
  return Math.max(0, day - (lastDay ?? day));
}

/** The chance of recalling a card on `day`, if it is not reviewed before. 0 for a new card. */
export function recallOn(memory: Pick<Memory, 'lastDay' | 'stability'>, day: number): number {
  if (memory.lastDay === null) return 0;
  return forgetting_curve(default_w, daysSinceReview(memory, day), memory.stability);
}
