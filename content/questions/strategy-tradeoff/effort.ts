import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import type { Level } from '../../presentation';
import { isHybrid, type Subject } from './model';

const EFFORT: Bands = { 1: [3, 6], 2: [10, 14], 3: [15, 27] };

/** Effort is the instances, once to find them and once more for each hybrid that must key them. */
export function levelOfComparison(instances: number, { parts }: Subject): Level | null {
  const hybrids = unique(parts.map(({ strategy }) => strategy).filter(isHybrid));
  return levelOf(instances * (1 + hybrids.length), EFFORT);
}
