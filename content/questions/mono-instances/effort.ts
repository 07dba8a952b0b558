import { levelOf, type Bands } from '../../kit/levels';
import { nestingOf, type Type } from '../../kit/types';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [5, 8], 2: [9, 13], 3: [14, 20] };
const MIN_LISTED = 2;
const MAX_LISTED = 8;
const MAX_NESTING = 3;
/** More than this is too many to draw beside `main`. */
export const MAX_INSTANCES = 14;

export interface Search {
  /** The types of the subject's instances. */
  readonly listed: readonly Type[];
  readonly instances: number;
  readonly repeats: number;
}

/** Effort is the instances to search, the repeats to notice, and the deepest type to write. */
export function levelOfSearch({ listed, instances, repeats }: Search): Level | null {
  const nesting = Math.max(...listed.map(nestingOf));
  if (listed.length < MIN_LISTED || listed.length > MAX_LISTED) return null;
  if (nesting > MAX_NESTING || instances > MAX_INSTANCES) return null;
  return levelOf(instances + repeats + nesting, EFFORT);
}
