import type { Counts } from '../api';

const ZEROS: Counts = { casts: 0, boxes: 0, dictionaries: 0, indirectCalls: 0 };

/** In the order in which the engines keep them. */
export const COUNTERS = Object.keys(ZEROS) as readonly (keyof Counts)[];

export function countsOf(valueAt: (position: number) => number): Counts {
  const counts = { ...ZEROS };
  COUNTERS.forEach((counter, position) => (counts[counter] = valueAt(position)));
  return counts;
}
