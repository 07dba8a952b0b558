/** A card as the database holds it, and as the rest of the server sees it. */
import { z } from 'zod';
import type { CardRow } from '../db/database';
import type { Pace } from './events';
import { phaseSchema } from './fsrs';
import type { Options } from './options';
import type { Schedule } from './schedule';

export const sourceSchema = z.enum(['library', 'own', 'skill']);
export type Source = z.infer<typeof sourceSchema>;

export interface Card {
  readonly id: string;
  readonly source: Source;
  /** The guid of its note, or a skill's question type. */
  readonly subject: string;
  /** Which of the note's cards it is, or a skill's level. */
  readonly ordinal: number;
  readonly position: number;
  readonly schedule: Schedule;
}

export function cardOf(row: CardRow): Card {
  const { id, subject, ordinal, position } = row;
  const { step, stability, difficulty, lastDay, reps, lapses } = row;
  const { dueDay, dueAt, leech, suspended, buriedUntil, revision } = row;
  const phase = phaseSchema.parse(row.phase);
  return {
    id,
    source: sourceSchema.parse(row.source),
    subject,
    ordinal,
    position,
    schedule: {
      ...{ phase, step, stability, difficulty, lastDay, reps, lapses },
      ...{ dueDay, dueAt, leech, suspended, buriedUntil, revision },
    },
  };
}

/** A skill takes minutes to review, so one right answer sends it to another day. */
const SKILL_STEPS = [10];

export function paceOf({ id, source }: Card, options: Options): Pace {
  const { retention, leechLapses, suspendLeeches } = options;
  return {
    retention,
    learningSteps: source === 'skill' ? SKILL_STEPS : options.learningSteps,
    relearningSteps: source === 'skill' ? SKILL_STEPS : options.relearningSteps,
    spreadSeed: options.spread ? id : null,
    leechLapses,
    suspendLeeches,
  };
}
