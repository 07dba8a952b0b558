import type { AttemptSummary } from '../attempts/schemas';
import { summarize, SUMMARY_COLUMNS } from '../attempts/summary';
import { pageOf, type Page } from '../pages';
import type { Learner } from '../learner';
import { describeQuiz, WITH_QUESTIONS, type Quiz } from '../quizzes/view';

const orderBy = [{ createdAt: 'desc' as const }, { id: 'desc' as const }];

export async function pastQuestions(learner: Learner, page: number): Promise<Page<AttemptSummary>> {
  const { attempt } = learner.db;
  const where = { userId: learner.userId };
  return pageOf(await attempt.count({ where }), page, async (slice) =>
    (await attempt.findMany({ where, select: SUMMARY_COLUMNS, orderBy, ...slice })).map(summarize),
  );
}

export async function pastQuizzes(learner: Learner, page: number): Promise<Page<Quiz>> {
  const { quiz } = learner.db;
  const where = { userId: learner.userId };
  return pageOf(await quiz.count({ where }), page, async (slice) =>
    (await quiz.findMany({ where, include: WITH_QUESTIONS, orderBy, ...slice })).map(describeQuiz),
  );
}
