import { gradeAnswer } from '@/content';
import type { AttemptRow } from '../db/database';
import type { Learner } from '../learner';
import { loadAttempt } from './load';
import type { Receipt, Status } from './schemas';

interface Result extends Partial<Pick<AttemptRow, 'understood' | 'feedback' | 'misconception'>> {
  readonly answer: string;
  readonly status: Status;
  readonly score: number;
}

export async function submitAnswer(learner: Learner, id: string, text: string): Promise<Receipt> {
  const { variant } = await loadAttempt(learner, id);
  const { status, ...mark } = gradeAnswer(variant, text);
  if (status === 'unreadable') return { outcome: 'unreadable', message: mark.feedback };
  return record(learner, id, { ...mark, status, answer: text });
}

/** Closes the attempt with no marks. Whatever had been typed is kept. */
export function giveUp(learner: Learner, id: string, text: string): Promise<Receipt> {
  return record(learner, id, { status: 'skipped', score: 0, answer: text });
}

/** One conditional update, so that of any number of concurrent answers exactly one is kept. */
async function record(learner: Learner, id: string, result: Result): Promise<Receipt> {
  const { count } = await learner.db.attempt.updateMany({
    where: { id, userId: learner.userId, answeredAt: null },
    data: { ...result, answeredAt: new Date() },
  });
  if (count === 1) return { outcome: 'recorded' };
  const { row } = await loadAttempt(learner, id);
  const isRepeat = row.answer === result.answer && row.status === result.status;
  return { outcome: isRepeat ? 'recorded' : 'too-late' };
}
