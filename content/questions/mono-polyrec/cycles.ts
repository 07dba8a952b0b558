/** The cycles of the source text, as far as the compiler's graph has followed them. */
import type { InstanceEdge, InstanceGraph } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import type { SolvedPolyrec } from './model';

/** The calls from which the definition that makes them is reached again, at whatever types. */
export function recursiveCalls({ nodes, edges }: InstanceGraph): InstanceEdge[] {
  const definitionOf = (node: number): number => at(nodes, node).firstLine;
  return edges.filter((call) => {
    const reached = new Set([definitionOf(call.to)]);
    for (const definition of reached) {
      for (const { from, to } of edges) {
        if (definitionOf(from) === definition) reached.add(definitionOf(to));
      }
    }
    return reached.has(definitionOf(call.from));
  });
}

/** The lines that look guilty: they wrap a type, and they lie on a cycle. */
export function suspectLines({ analysis, probes = [] }: SolvedPolyrec): number[] {
  const recursive = unique(recursiveCalls(analysis.graph).map(({ line }) => line));
  return recursive.filter((line) => probes.some((probe) => probe.line === line));
}
