import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import { nestingOf, printType, type Type } from '../../kit/types';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [7, 12], 2: [14, 19], 3: [21, 28] };
const MAX_NESTING = 2;
/** More than this is too many to draw. */
export const MAX_INSTANTIATIONS = 17;

/** Effort is the instantiations to find, and the compound types to measure. */
export function levelOfInstantiations(lists: readonly (readonly Type[])[]): Level | null {
  const types = lists.flat();
  if (lists.length > MAX_INSTANTIATIONS) return null;
  if (types.some((type) => nestingOf(type) > MAX_NESTING)) return null;
  const compounds = unique(types.filter((type) => nestingOf(type) > 0).map(printType));
  return levelOf(lists.length + compounds.length, EFFORT);
}
