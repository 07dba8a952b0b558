import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [7, 11], 2: [12, 17], 3: [18, 27] };
/** A line that turns on defaulting counts as this many calls. */
export const DEFAULTING_EFFORT = 4;

/** Effort is the calls behind each line, with those of the hardest counted twice. */
export function levelOfCalls(counts: readonly number[]): Level | null {
  return levelOf(sum(counts) + Math.max(...counts), EFFORT);
}
