import { z } from 'zod';
import { wholeNumber } from '../trpc/inputs';
import { zoneSchema } from './day';

const stepsSchema = z
  .array(wholeNumber('A step, in minutes,', 1, 720))
  .max(10, 'There can be at most 10 steps.');

const RETENTION_ERROR = 'Desired retention must be from 70% to 99%.';

export const optionsSchema = z.object({
  retention: z.number(RETENTION_ERROR).min(0.7, RETENTION_ERROR).max(0.99, RETENTION_ERROR),
  newPerDay: wholeNumber('New cards a day', 0, 9999),
  newSkillsPerDay: wholeNumber('New skills a day', 0, 9999),
  reviewsPerDay: wholeNumber('Reviews a day', 0, 9999),
  learningSteps: stepsSchema,
  relearningSteps: stepsSchema,
  /** Vary long intervals a little, so that cards learnt together do not stay together. */
  spread: z.boolean(),
  burySiblings: z.boolean(),
  leechLapses: wholeNumber('Lapses that make a leech', 1, 99),
  suspendLeeches: z.boolean(),
  /** `null` follows the learner's device. */
  zone: zoneSchema.nullable(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = {
  retention: 0.9,
  newPerDay: 20,
  newSkillsPerDay: 3,
  reviewsPerDay: 200,
  learningSteps: [1, 10],
  relearningSteps: [10],
  spread: false,
  burySiblings: true,
  leechLapses: 8,
  suspendLeeches: false,
  zone: null,
};
