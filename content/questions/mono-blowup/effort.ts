import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [6, 10], 2: [11, 14], 3: [15, 19] };
/** Where calls merge, the instances have to be written out, so there must be few. */
const MAX_MERGING_INSTANCES = 12;
export const MAX_INSTANCES = 200;

/** One function of the chain. */
export interface Load {
  readonly instances: readonly unknown[];
  readonly merged: number;
}

/** Effort is the functions to count, those at which calls merge, and the doublings in the total. */
export function levelOfChain(chain: readonly Load[]): Level | null {
  const total = sum(chain.map(({ instances }) => instances.length));
  const merging = chain.filter(({ merged }) => merged > 0);
  if (total > MAX_INSTANCES) return null;
  if (merging.some(({ instances }) => instances.length > MAX_MERGING_INSTANCES)) return null;
  return levelOf(chain.length + merging.length + Math.ceil(Math.log2(total)), EFFORT);
}
