/** The cycles of the source text, as far as the compiler's graph has followed them. */
import type { InstanceEdge, InstanceGraph } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import type { SolvedPolyrec } from './model';

/** The calls from which the definition that makes them is reached again, at whatever types. */
export function recursiveCalls({ nodes, edges }: InstanceGraph): InstanceEdge[] {
  const definitions = nodes.map((node) => `${node.function} ${node.firstLine}`);
  const definitionOf = (node: number): string => at(definitions, node);
  const callees = new Map(definitions.map((definition) => [definition, new Set<string>()]));
  for (const { from, to } of edges) callees.get(definitionOf(from))?.add(definitionOf(to));
  return edges.filter((call) => {
    const reached = new Set([definitionOf(call.to)]);
    for (const definition of reached) {
      for (const callee of callees.get(definition) ?? []) reached.add(callee);
    }
    return reached.has(definitionOf(call.from));
  });
}

/** The lines that look guilty: they wrap a type, and they lie on a cycle. */
export function suspectLines({ analysis, probes = [] }: SolvedPolyrec): number[] {
  const recursive = unique(recursiveCalls(analysis.graph).map(({ line }) => line));
  return recursive.filter((line) => probes.some((probe) => probe.line === line));
}
