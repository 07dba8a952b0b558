import type { InstanceEdge, InstanceGraph } from '@specimen/compiler';
import { sum } from '../../kit/lists';
import { levelOf, type Bands } from '../../kit/levels';
import { callsFrom, callTree, rootOf } from '../../kit/trace';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [7, 11], 2: [12, 16], 3: [17, 23] };

/**
 * For each line of output, the calls behind it, callers first. These programs have no branches and
 * no recursion, so the graph's calls are exactly the run's.
 */
export function callsByLine(graph: InstanceGraph): InstanceEdge[][] {
  return callsFrom(graph, rootOf(graph)).map((call) => callTree(graph, call));
}

/** Effort is the calls to resolve, with those behind the hardest line counted twice. */
export function levelOfCalls(lines: readonly (readonly unknown[])[]): Level | null {
  const counts = lines.map((calls) => calls.length);
  return levelOf(sum(counts) + Math.max(...counts), EFFORT);
}
