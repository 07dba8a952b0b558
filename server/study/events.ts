/** What can happen to a card. Events are stored, so a release may add to these and never change them. */
import { z } from 'zod';

/** Again, Hard, Good and Easy. */
export const ratingSchema = z.literal([1, 2, 3, 4]);
export type Rating = z.infer<typeof ratingSchema>;
export const AGAIN = 1;
export const GOOD = 3;

/** The options under which a rating was given. With them in the log, it needs nothing else. */
const paceSchema = z.object({
  retention: z.number(),
  learningSteps: z.array(z.int()),
  relearningSteps: z.array(z.int()),
  /** `null` for exact intervals. */
  spreadSeed: z.string().nullable(),
  leechLapses: z.int(),
  suspendLeeches: z.boolean(),
});
export type Pace = z.infer<typeof paceSchema>;

/** What another program knew of the learner's memory of a card. */
export const carriedMemorySchema = z.object({
  stability: z.number().min(0.001).max(36_500),
  difficulty: z.number().min(1).max(10),
  lastDay: z.int().min(0).max(100_000),
  dueDay: z.int().min(0).max(100_000),
  reps: z.int().min(0).max(1_000_000),
  lapses: z.int().min(0).max(1_000_000),
});
export type CarriedMemory = z.infer<typeof carriedMemorySchema>;

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rate'), rating: ratingSchema, pace: paceSchema }),
  z.object({
    kind: z.literal('carry'),
    memory: carriedMemorySchema.nullable(),
    suspended: z.boolean(),
  }),
  z.object({ kind: z.literal('reschedule'), days: z.int() }),
  z.object({
    kind: z.enum(['suspend', 'unsuspend', 'bury', 'unbury', 'reset', 'bring-forward', 'undo']),
  }),
]);
export type CardEvent = z.infer<typeof eventSchema>;

/** When something happened: the instant, and the study day on which that fell for the learner. */
export interface Moment {
  readonly at: Date;
  readonly day: number;
}
