import { gradeAnswer } from '@/content';
import type { Variant } from '@/content/presentation';
import type { ResponseRow } from '../db/database';

export interface Grading extends Pick<ResponseRow, 'understood' | 'feedback' | 'misconception'> {
  readonly status: 'correct' | 'partial' | 'wrong' | 'unreadable' | 'skipped';
  readonly score: number;
}

/** Nothing was there to grade. In homework that uses up no try, and shows no key. */
export const NO_ANSWER: readonly string[] = ['skipped', 'unreadable'] satisfies Grading['status'][];

export function gradeResponse(variant: Variant, answer: string): Grading {
  if (answer.trim() !== '') return gradeAnswer(variant, answer);
  return { status: 'skipped', score: 0, understood: null, feedback: null, misconception: null };
}
