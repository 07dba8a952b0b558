/** Read through the views that a learner's own pages use, so that it holds just what they show. */
import { setImmediate } from 'node:timers/promises';
import { enterSet, LEARNERS } from '../courses/access';
import type { Learner } from '../learner';
import { examInProgress } from '../papers/exam-rules';
import { viewResponse, type ResponseView } from '../papers/responses';
import { viewPaper } from '../papers/view';

/** Each set that has marks to show. During an exam, their pages show no question of another set. */
export async function* readCourseWork(learner: Learner): AsyncIterable<object> {
  const { db, userId } = learner;
  const started = await db.paper.findMany({
    where: { member: { userId, role: 'learner', removedAt: null }, startedAt: { not: null } },
    orderBy: { startedAt: 'asc' },
  });
  const isSitting = (await examInProgress(learner)) !== null;
  for (const { setId } of started) {
    const paper = await viewPaper(await enterSet(learner, setId, LEARNERS));
    if (paper.stage !== 'marked' && paper.stage !== 'working') continue;
    const questions = [];
    for (const question of paper.questions) {
      const tries: ResponseView[] = [];
      for (const { id } of isSitting ? [] : question.tries) {
        await setImmediate();
        tries.push(await viewResponse(learner, id));
      }
      questions.push({ ...question, tries });
    }
    yield { ...paper, questions };
  }
}
