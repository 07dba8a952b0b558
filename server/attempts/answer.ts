import { gradeAnswer } from '@/content';
import { levelSchema } from '@/content/presentation';
import type { AttemptRow, Queries } from '../db/database';
import type { Learner } from '../learner';
import { changeStudy } from '../study/profile';
import { learnFrom } from '../study/skills';
import { loadAttempt, type LoadedAttempt } from './load';
import type { Receipt, Status } from './schemas';

interface Result extends Partial<Pick<AttemptRow, 'understood' | 'feedback' | 'misconception'>> {
  readonly answer: string;
  readonly status: Status;
  readonly score: number;
}

export async function submitAnswer(learner: Learner, id: string, text: string): Promise<Receipt> {
  const attempt = await loadAttempt(learner, id);
  const { status, ...mark } = gradeAnswer(attempt.variant, text);
  if (status === 'unreadable') return { outcome: 'unreadable', message: mark.feedback };
  return record(learner, attempt, { ...mark, status, answer: text });
}

/** Closes the attempt with no marks. Whatever had been typed is kept. */
export async function giveUp(learner: Learner, id: string, text: string): Promise<Receipt> {
  const attempt = await loadAttempt(learner, id);
  return record(learner, attempt, { status: 'skipped', score: 0, answer: text });
}

async function record(learner: Learner, attempt: LoadedAttempt, result: Result): Promise<Receipt> {
  if (await close(learner, attempt, result)) return { outcome: 'recorded' };
  const { row } = await loadAttempt(learner, attempt.row.id);
  const isRepeat = row.answer === result.answer && row.status === result.status;
  return { outcome: isRepeat ? 'recorded' : 'too-late' };
}

/** Stores the result together with what it does to the learner's cards, unless another came first. */
function close(learner: Learner, attempt: LoadedAttempt, result: Result): Promise<boolean> {
  const { id, cardId, createdAt } = attempt.row;
  // One conditional update, so that of any number of concurrent answers exactly one is kept.
  async function store(db: Queries): Promise<boolean> {
    const data = { ...result, answeredAt: learner.now() };
    return (await db.attempt.updateMany({ where: { id, answeredAt: null }, data })).count === 1;
  }

  const isReview = cardId !== null;
  const isCorrect = result.status === 'correct';
  if (isCorrect && !isReview) return store(learner.db);
  return changeStudy(learner, async (study) => {
    if (!(await store(study.db))) return false;
    const { type } = attempt.variant;
    const level = levelSchema.parse(attempt.variant.level);
    const misconception = result.misconception ?? null;
    const answer = { attemptId: id, servedAt: createdAt, type, level };
    await learnFrom(study, { ...answer, isReview, isCorrect, misconception });
    return true;
  });
}
