import type { InstanceEdge, InstanceGraph } from '@specimen/compiler';
import { callsFrom, rootOf, targetOf } from '../../kit/trace';

/**
 * For each line of output, the calls behind it, callers first. These programs have no branches and
 * no recursion, so the graph's calls are exactly the run's.
 */
export function callsByLine(graph: InstanceGraph): InstanceEdge[][] {
  const withCallees = (call: InstanceEdge): InstanceEdge[] => [
    call,
    ...callsFrom(graph, targetOf(graph, call)).flatMap(withCallees),
  ];
  return callsFrom(graph, rootOf(graph)).map(withCallees);
}
