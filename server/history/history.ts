import type { AttemptSummary } from '../attempts/schemas';
import { summarize, SUMMARY_COLUMNS } from '../attempts/summary';
import type { Learner } from '../learner';
import { describeQuiz, WITH_QUESTIONS, type Quiz } from '../quizzes/view';

export const PAGE_SIZE = 20;

export interface Page<Item> {
  readonly items: Item[];
  /** From 1. A page past the end is answered with the last. */
  readonly page: number;
  readonly pages: number;
}

interface Slice {
  readonly orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  readonly skip: number;
  readonly take: number;
}

async function newestFirst<Item>(
  total: number,
  wanted: number,
  load: (slice: Slice) => Promise<Item[]>,
): Promise<Page<Item>> {
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const items = await load({
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  return { items, page, pages };
}

export async function pastQuestions(learner: Learner, page: number): Promise<Page<AttemptSummary>> {
  const { attempt } = learner.db;
  const where = { userId: learner.userId };
  return newestFirst(await attempt.count({ where }), page, async (slice) =>
    (await attempt.findMany({ where, select: SUMMARY_COLUMNS, ...slice })).map(summarize),
  );
}

export async function pastQuizzes(learner: Learner, page: number): Promise<Page<Quiz>> {
  const { quiz } = learner.db;
  const where = { userId: learner.userId };
  return newestFirst(await quiz.count({ where }), page, async (slice) =>
    (await quiz.findMany({ where, include: WITH_QUESTIONS, ...slice })).map(describeQuiz),
  );
}
