/** Questions about the compiler's instantiation graph, for levels, wrong solvers and explanations. */
import type { InstanceEdge, InstanceGraph, InstanceNode, MonoFacts } from '@specimen/compiler';
import { at, range, sum } from './lists';

/** How many instances the functions have in all; `null` if there is no end to them. */
export function countInstances(facts: MonoFacts, functions: readonly string[]): number | null {
  if ('diverges' in facts) return null;
  return sum(functions.map((name) => facts.instances[name]?.length ?? 0));
}

export function instancesOf(graph: InstanceGraph, name: string): InstanceNode[] {
  return graph.nodes.filter((node) => node.function === name);
}

export function rootOf(graph: InstanceGraph): InstanceNode {
  return at(instancesOf(graph, 'main'), 0);
}

export function callsFrom(graph: InstanceGraph, node: InstanceNode): InstanceEdge[] {
  return graph.edges.filter((edge) => edge.from === node.id);
}

export function callsTo(graph: InstanceGraph, name: string): InstanceEdge[] {
  return graph.edges.filter((edge) => targetOf(graph, edge).function === name);
}

export function targetOf(graph: InstanceGraph, edge: InstanceEdge): InstanceNode {
  return at(graph.nodes, edge.to);
}

/** A trait's method is labelled with the type that it is for: `<Square as Shape>::area`. */
export function isTraitMethod({ label }: InstanceNode): boolean {
  return /^<.* as /.test(label);
}

/** The instances from which one of these functions is reached, numbered afresh. */
export function leadingTo(graph: InstanceGraph, functions: readonly string[]): InstanceGraph {
  const callers = graph.nodes.map((): number[] => []);
  for (const { from, to } of graph.edges) at(callers, to).push(from);
  const kept = new Set(functions.flatMap((name) => instancesOf(graph, name)).map(({ id }) => id));
  for (const id of kept) for (const caller of at(callers, id)) kept.add(caller);

  const nodes = graph.nodes.filter(({ id }) => kept.has(id));
  const ids = new Map(nodes.map(({ id }, index) => [id, index]));
  return {
    nodes: nodes.map((node, id) => ({ ...node, id })),
    edges: graph.edges.flatMap((edge) => {
      const [from, to] = [ids.get(edge.from), ids.get(edge.to)];
      return from === undefined || to === undefined ? [] : { ...edge, from, to };
    }),
  };
}

/** The instances that `main` reaches by the calls that `follows` accepts, nearest first. */
export function reachable(
  graph: InstanceGraph,
  follows: (edge: InstanceEdge) => boolean,
): InstanceNode[] {
  const found = new Set([rootOf(graph)]);
  for (const node of found) {
    for (const edge of callsFrom(graph, node).filter(follows)) found.add(targetOf(graph, edge));
  }
  return [...found];
}

/** A call and, after it, all the calls that it leads to, with repeats. The graph must have no cycle. */
export function callTree(graph: InstanceGraph, call: InstanceEdge): InstanceEdge[] {
  return [
    call,
    ...callsFrom(graph, targetOf(graph, call)).flatMap((next) => callTree(graph, next)),
  ];
}

/** Calls that need an instance which an earlier call has already asked for. */
export function countRepeats(graph: InstanceGraph): number {
  return graph.edges.length - new Set(graph.edges.map((edge) => edge.to)).size;
}

export function linesOf(node: InstanceNode): number[] {
  return range(node.firstLine, node.lastLine);
}
