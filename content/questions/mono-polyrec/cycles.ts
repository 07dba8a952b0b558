/** The cycles of the source text, as far as the compiler's graph has followed them. */
import type { InstanceEdge, InstanceGraph, InstanceNode } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import type { SolvedPolyrec } from './model';

export function definitionOf(node: InstanceNode): string {
  return `${node.function} ${node.firstLine}`;
}

/** The calls from which the definition that makes them is reached again, at whatever types. */
export function recursiveCalls({ nodes, edges }: InstanceGraph): InstanceEdge[] {
  const definitions = nodes.map(definitionOf);
  const callees = new Map(definitions.map((definition) => [definition, new Set<string>()]));
  for (const { from, to } of edges) callees.get(at(definitions, from))?.add(at(definitions, to));
  return edges.filter((call) => {
    const reached = new Set([at(definitions, call.to)]);
    for (const definition of reached) {
      for (const callee of callees.get(definition) ?? []) reached.add(callee);
    }
    return reached.has(at(definitions, call.from));
  });
}

/** The lines that look guilty: they wrap a type, and they lie on a cycle. */
export function suspectLines({ analysis, probes = [] }: SolvedPolyrec): number[] {
  const recursive = unique(recursiveCalls(analysis.graph).map(({ line }) => line));
  return recursive.filter((line) => probes.some((probe) => probe.line === line));
}
