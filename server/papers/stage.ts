import { z } from 'zod';
import type { PaperRow, SetRow } from '../db/database';
import { closeOf, isReleased, NO_ALLOWANCES } from './deadlines';

/**
 * Where a learner stands with a set, which settles what they may be sent.
 *
 * - `early`, `ready` and `missed`: they have not started, and see no question.
 * - `sitting`: an exam's questions and their own drafts, and nothing of the marks.
 * - `handed-in`: an exam that is closed and not released. They see no question.
 * - `working`: homework, in which each try shows its mark as soon as it is graded.
 * - `marked`: homework that has closed, or an exam that has been released.
 */
export const stageSchema = z.enum([
  'early',
  'ready',
  'missed',
  'sitting',
  'handed-in',
  'working',
  'marked',
]);
export type Stage = z.infer<typeof stageSchema>;

export function stageOf(set: SetRow, paper: PaperRow | null, now: Date): Stage {
  if (!paper?.startedAt) {
    if (now < set.opensAt) return 'early';
    return now < closeOf(set, paper ?? NO_ALLOWANCES) ? 'ready' : 'missed';
  }
  if (set.kind === 'homework') return paper.closedAt ? 'marked' : 'working';
  if (!paper.closedAt) return 'sitting';
  return isReleased(set, paper, now) ? 'marked' : 'handed-in';
}
