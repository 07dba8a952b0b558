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
  type: z.string(),
  title: z.string(),
  topic: topicTitleSchema,
  level: levelSchema,
  language: languageSchema,
  source: z.string(),
  prompt: promptSchema,
  quiz: z.object({ id: z.string(), position: z.int() }).nullable(),
  mixedTopic: z.string().nullable(),
  /** The skill card whose review this is. */
  cardId: z.string().nullable(),
});

const openSchema = questionSchema.extend({ state: z.literal('open') });

const gradedSchema = questionSchema.extend({
  state: z.literal('graded'),
  typed: z.string(),
  understood: z.string().nullable(),
  status: statusSchema,
  score: z.number(),
  feedback: z.string().nullable(),
  /** The title of the misconception behind the answer. */
  misconception: z.string().nullable(),
  rightAnswer: z.string(),
  explanation: explanationSchema,
  effects: effectsSchema,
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
