import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import { nestingOf, type Type } from '../../kit/types';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [6, 11], 2: [13, 19], 3: [21, 29] };
const MAX_NESTING = 2;
const MAX_LISTED = 9;

/** Effort is the instantiations that run, plus the nesting of each type that the subject gets. */
export function levelOfRun(instantiations: number, types: readonly Type[]): Level | null {
  const nestings = types.map(nestingOf);
  if (types.length > MAX_LISTED || Math.max(...nestings) > MAX_NESTING) return null;
  return levelOf(instantiations + sum(nestings), EFFORT);
}
