import { misconceptionTitle } from '@/content';
import { topicOf, typeTitle } from '../catalog/catalog';
import type { Learner } from '../learner';
import { effectsOf } from '../study/effects';
import { loadAttempt } from './load';
import { statusSchema, type Attempt } from './schemas';

export async function viewAttempt(learner: Learner, id: string): Promise<Attempt> {
  const { row, variant } = await loadAttempt(learner, id);
  const { type, level, language, source, prompt } = variant;
  const { quizId, position, mixedTopic, cardId } = row;
  const quiz = quizId !== null && position !== null ? { id: quizId, position } : null;
  const title = typeTitle(type);
  const topic = topicOf(type)?.title ?? null;
  const origin = { quiz, mixedTopic, cardId };
  const question = { id, type, title, topic, level, language, source, prompt, ...origin };
  if (row.answeredAt === null) return { state: 'open', ...question };

  return {
    state: 'graded',
    ...question,
    typed: row.answer ?? '',
    understood: row.understood,
    status: statusSchema.parse(row.status),
    score: row.score ?? 0,
    feedback: row.feedback,
    misconception: row.misconception && misconceptionTitle(row.misconception),
    rightAnswer: variant.answer,
    explanation: variant.explanation,
    effects: await effectsOf(learner, id),
  };
}
