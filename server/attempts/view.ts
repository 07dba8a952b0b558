import { misconceptionTitle } from '@/content';
import type { Variant } from '@/content/presentation';
import { topicOf, typeTitle } from '../catalog/catalog';
import type { AttemptRow } from '../db/database';
import type { Learner } from '../learner';
import { effectsOf } from '../study/effects';
import { loadAttempt } from './load';
import { gradedSchema, type Attempt, type GradedAttempt, type Question } from './schemas';

export function questionOf(id: string, keptIn: Question['keptIn'], variant: Variant): Question {
  const { type, level, language, source, prompt } = variant;
  const names = { title: typeTitle(type), topic: topicOf(type)?.title ?? null };
  const origin = { keptIn, quiz: null, mixedTopic: null, cardId: null };
  return { id, type, ...names, level, language, source, prompt, ...origin };
}

type Result = Pick<
  AttemptRow,
  'answer' | 'understood' | 'status' | 'score' | 'feedback' | 'misconception'
>;

export const UNGRADED: Result = {
  answer: null,
  understood: null,
  status: null,
  score: null,
  feedback: null,
  misconception: null,
};

export function solutionOf(variant: Variant, result: Result): Omit<GradedAttempt, keyof Question> {
  return {
    state: 'graded',
    typed: result.answer ?? '',
    understood: result.understood,
    status: gradedSchema.shape.status.parse(result.status ?? 'ungraded'),
    score: result.score ?? 0,
    feedback: result.feedback,
    misconception: result.misconception && misconceptionTitle(result.misconception),
    rightAnswer: variant.answer,
    explanation: variant.explanation,
    effects: null,
  };
}

export async function viewAttempt(learner: Learner, id: string): Promise<Attempt> {
  const { row, variant } = await loadAttempt(learner, id);
  const { quizId, position, mixedTopic, cardId } = row;
  const quiz = quizId !== null && position !== null ? { id: quizId, position } : null;
  const question = { ...questionOf(id, 'attempts', variant), quiz, mixedTopic, cardId };
  if (row.answeredAt === null) return { state: 'open', ...question };
  return { ...question, ...solutionOf(variant, row), effects: await effectsOf(learner, id) };
}
