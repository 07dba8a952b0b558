/** The compiler's graph, one function of the chain at a time. */
import type { InstanceEdge, InstanceGraph, InstanceNode } from '@specimen/compiler';
import { sum } from '../../kit/lists';
import { callsTo, instancesOf } from '../../kit/trace';

export interface Stage {
  readonly name: string;
  readonly instances: readonly InstanceNode[];
  /** The calls of this function, one for each call site in each instance of a caller. */
  readonly calls: readonly InstanceEdge[];
  /** How many of those calls need an instance that another has already asked for. */
  readonly merged: number;
  /** The paths from `main` that end here, which in a generated program is how often a run calls this function. */
  readonly paths: number;
}

export function stagesOf(graph: InstanceGraph, chain: readonly string[]): Stage[] {
  const pathsTo = new Map(graph.nodes.filter(({ isRoot }) => isRoot).map(({ id }) => [id, 1]));
  return chain.map((name) => {
    const instances = instancesOf(graph, name);
    const calls = callsTo(graph, name);
    for (const { from, to } of calls) {
      pathsTo.set(to, (pathsTo.get(to) ?? 0) + (pathsTo.get(from) ?? 0));
    }
    const paths = sum(instances.map(({ id }) => pathsTo.get(id) ?? 0));
    return { name, instances, calls, merged: calls.length - instances.length, paths };
  });
}
