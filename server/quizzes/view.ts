import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { misconceptionTitle } from '@/content';
import { attemptSummarySchema } from '../attempts/schemas';
import { summarize, SUMMARY_COLUMNS } from '../attempts/summary';
import { topicOf } from '../catalog/catalog';
import type { Prisma } from '../db/database';
import type { Learner } from '../learner';
import { readPlan } from './plan';

export const quizSchema = z.object({
  id: z.string(),
  createdAt: z.iso.datetime(),
  /** `null` if it mixes topics. */
  topic: z.object({ id: z.string(), title: z.string() }).nullable(),
  length: z.int(),
  answered: z.int(),
  /** The sum of the questions' scores, each from 0 to 1. */
  points: z.number(),
  /** Those served so far, in order. */
  questions: z.array(attemptSummarySchema),
  /** The titles of the misconceptions that the answers showed. */
  misconceptions: z.array(z.string()),
});
export type Quiz = z.infer<typeof quizSchema>;

export const WITH_QUESTIONS = {
  attempts: { select: { ...SUMMARY_COLUMNS, misconception: true }, orderBy: { position: 'asc' } },
} as const satisfies Prisma.QuizInclude;

export type LoadedQuiz = Prisma.QuizGetPayload<{ include: typeof WITH_QUESTIONS }>;

export async function loadQuiz({ db, userId }: Learner, id: string): Promise<LoadedQuiz> {
  const quiz = await db.quiz.findUnique({ where: { id, userId }, include: WITH_QUESTIONS });
  if (!quiz) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such quiz.' });
  return quiz;
}

export function describeQuiz({ id, createdAt, plan, attempts }: LoadedQuiz): Quiz {
  const misconceptions = new Set(attempts.flatMap(({ misconception }) => misconception ?? []));
  const planned = readPlan(plan);
  const [topic = null, ...others] = new Set(planned.map(({ type }) => topicOf(type)));
  return {
    id,
    createdAt: createdAt.toISOString(),
    topic: others.length === 0 ? topic : null,
    length: planned.length,
    answered: attempts.filter(({ status }) => status !== null).length,
    points: attempts.reduce((sum, { score }) => sum + (score ?? 0), 0),
    questions: attempts.map(summarize),
    misconceptions: Array.from(misconceptions, misconceptionTitle),
  };
}

export async function viewQuiz(learner: Learner, id: string): Promise<Quiz> {
  return describeQuiz(await loadQuiz(learner, id));
}

/** The learner's latest quiz, if they have not finished it. */
export async function quizInProgress({ db, userId }: Learner): Promise<Quiz | null> {
  const latest = await db.quiz.findFirst({
    where: { userId },
    orderBy: { createdAt: 'desc' },
    include: WITH_QUESTIONS,
  });
  const quiz = latest && describeQuiz(latest);
  return quiz && quiz.answered < quiz.length ? quiz : null;
}
