import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [8, 12], 2: [13, 19], 3: [20, 32] };
/** Where generic code meets a trait object, a learner must follow it through each copy. */
const MEETING_EFFORT = 7;

export interface Counting {
  /** The copies of each function that is asked about, and of each method. */
  readonly functions: readonly number[];
  readonly methods: readonly number[];
  readonly vtables: number;
  readonly slots: number;
  readonly meets: boolean;
}

/** Effort is the copies and the vtables to count, and the slots to lay out. A method's copies count twice. */
export function levelOfCounting(counting: Counting): Level | null {
  const { functions, methods, vtables, slots, meets } = counting;
  if (vtables < 2 || functions.every((copies) => copies < 2)) return null;
  const effort = sum(functions) + 2 * sum(methods) + vtables + slots;
  return levelOf(effort + (meets ? MEETING_EFFORT : 0), EFFORT);
}
