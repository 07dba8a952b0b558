/** All that can reach a browser of an attempt. Parsing drops every field that is not named here. */
import { z } from 'zod';
import {
  explanationSchema,
  languageSchema,
  levelSchema,
  promptSchema,
} from '@/content/presentation';
import { effectsSchema } from '../study/effects';

export const statusSchema = z.enum(['correct', 'partial', 'wrong', 'skipped']);
export type Status = z.infer<typeof statusSchema>;

/** `null` if the question's type has left the registry. */
const topicTitleSchema = z.string().nullable();

/** An attempt as a list shows it. Until it is answered, the last three are `null`. */
export const attemptSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  topic: topicTitleSchema,
  level: levelSchema,
  position: z.int().nullable(),
  createdAt: z.iso.datetime(),
  status: statusSchema.nullable(),
  score: z.number().nullable(),
  understood: z.string().nullable(),
});
export type AttemptSummary = z.infer<typeof attemptSummarySchema>;

const questionSchema = z.object({
  id: z.string(),
  /** The router that knows the id. An instructor's preview has none, and cannot be run. */
  keptIn: z.enum(['attempts', 'responses']).nullable(),
  type: z.string(),
  title: z.string(),
  topic: topicTitleSchema,
  /** `null` for an instructor's own program. */
  level: levelSchema.nullable(),
  language: languageSchema,
  source: z.string(),
  prompt: promptSchema,
  quiz: z.object({ id: z.string(), position: z.int() }).nullable(),
  mixedTopic: z.string().nullable(),
  /** The skill card whose review this is. */
  cardId: z.string().nullable(),
});
export type Question = z.infer<typeof questionSchema>;

export const openSchema = questionSchema.extend({ state: z.literal('open') });

export const gradedSchema = questionSchema.extend({
  state: z.literal('graded'),
  typed: z.string(),
  understood: z.string().nullable(),
  /** The last two arise only in a course: a draft when time ran out, and what only the staff see. */
  status: z.enum([...statusSchema.options, 'unreadable', 'ungraded']),
  score: z.number(),
  feedback: z.string().nullable(),
  /** The title of the misconception behind the answer. */
  misconception: z.string().nullable(),
  rightAnswer: z.string(),
  explanation: explanationSchema,
  effects: effectsSchema.nullable(),
});
export type GradedAttempt = z.infer<typeof gradedSchema>;

export const attemptSchema = z.discriminatedUnion('state', [openSchema, gradedSchema]);
export type Attempt = z.infer<typeof attemptSchema>;

export const readingSchema = z.discriminatedUnion('readable', [
  z.object({ readable: z.literal(true), understood: z.string() }),
  z.object({ readable: z.literal(false), message: z.string() }),
]);

export const receiptSchema = z.discriminatedUnion('outcome', [
  /** The attempt holds this answer, from this request or from a twin of it. */
  z.object({ outcome: z.literal('recorded') }),
  /** The attempt was closed with some other answer, which stands. */
  z.object({ outcome: z.literal('too-late') }),
  z.object({ outcome: z.literal('unreadable'), message: z.string() }),
]);
export type Receipt = z.infer<typeof receiptSchema>;

/** What starting something answers: the question to go to. */
export const servedSchema = z.object({ attemptId: z.string() });
export type Served = z.infer<typeof servedSchema>;
