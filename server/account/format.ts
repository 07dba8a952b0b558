/** All that a learner's download can hold. Parsing drops every field that is not named here. */
import { z } from 'zod';
import { noteSchema } from '@/content/notes/note';
import { levelSchema } from '@/content/presentation';
import { attemptSchema } from '../attempts/schemas';
import { responseSchema } from '../papers/responses';
import { sourceSchema } from '../study/card';
import { dateOfDay } from '../study/day';
import { eventSchema } from '../study/events';
import { phaseSchema } from '../study/fsrs';
import { optionsSchema } from '../study/options';

export const FORMAT = { format: 'specimen-learner-data', version: 1 } as const;

const instant = z.date();
const studyDay = z.int().transform(dateOfDay);

/** The parts that there is one of. */
export const headSchema = z.object({
  exportedAt: instant,
  profile: z.object({
    name: z.string().nullable(),
    email: z.string().nullable(),
    isGuest: z.boolean(),
    role: z.string(),
    createdAt: instant,
    /** The zone in which their study days turn. */
    zone: z.string(),
  }),
  options: optionsSchema,
});

/** One item of each list. */
export const ITEM_SCHEMAS = {
  sessions: z.object({ createdAt: instant, expiresAt: instant, userAgent: z.string().nullable() }),
  lessonsRead: z.object({ lesson: z.string(), readAt: instant }),
  memberships: z.object({
    course: z.object({ title: z.string() }),
    role: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    studentId: z.string().nullable(),
    lmsId: z.string().nullable(),
    login: z.string().nullable(),
    section: z.string().nullable(),
    createdAt: instant,
    removedAt: instant.nullable(),
  }),
  courseWork: z.object({
    course: z.object({ title: z.string() }),
    title: z.string(),
    kind: z.string(),
    points: z.number().nullable(),
    outOf: z.number(),
    questions: z.array(
      z.object({
        position: z.int(),
        title: z.string(),
        points: z.number().nullable(),
        outOf: z.number(),
        dropped: z.boolean(),
        isLate: z.boolean(),
        overrideReason: z.string().nullable(),
        tries: z.array(responseSchema),
      }),
    ),
  }),
  notes: noteSchema.extend({ modifiedAt: instant }),
  cards: z.object({
    id: z.string(),
    source: sourceSchema,
    subject: z.string(),
    ordinal: z.int(),
    position: z.int(),
    retired: z.boolean(),
    phase: phaseSchema,
    step: z.int(),
    stability: z.number(),
    difficulty: z.number(),
    dueDay: studyDay.nullable(),
    dueAt: instant.nullable(),
    lastDay: studyDay.nullable(),
    reps: z.int(),
    lapses: z.int(),
    leech: z.boolean(),
    suspended: z.boolean(),
    buriedUntil: z.int().transform((day) => (day === 0 ? null : dateOfDay(day))),
  }),
  reviewLog: z.object({
    id: z.int(),
    cardId: z.string(),
    at: instant,
    day: studyDay,
    event: eventSchema,
    queue: z.string().nullable(),
    elapsedDays: z.int().nullable(),
    milliseconds: z.int().nullable(),
    undoesId: z.int().nullable(),
  }),
  quizzes: z.object({
    id: z.string(),
    createdAt: instant,
    plan: z.array(z.object({ type: z.string(), level: levelSchema })),
  }),
  attempts: z.object({
    createdAt: instant,
    answeredAt: instant.nullable(),
    /** Just what the question's page is sent: while it is open, there is no place for a key. */
    question: attemptSchema,
  }),
};
export type ListName = keyof typeof ITEM_SCHEMAS;
