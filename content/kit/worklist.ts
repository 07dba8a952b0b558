/** Replays the compiler's collection of instances as a drawing and a step for each instance. */
import type { InstanceEdge, InstanceGraph, InstanceNode } from '@specimen/compiler';
import type { Graph, Step } from '../presentation';
import { unique } from './lists';
import { code, excerpted, linesNamed, listOf, paragraph, table } from './prose';
import { callsFrom, linesOf, targetOf } from './trace';

/** Nodes keep their indices. Calls between the same two instances become one arrow. */
export function drawGraph(
  graph: InstanceGraph,
  subjects: readonly string[],
  growingLine?: number,
): Graph {
  const arrows = graph.edges.filter(
    (edge) => graph.edges.find((other) => joinsSame(edge, other)) === edge,
  );
  return {
    nodes: graph.nodes.map((node) => ({ label: node.label, role: roleOf(node, subjects) })),
    edges: arrows.map((arrow) => {
      const lines = unique(
        graph.edges.filter((edge) => joinsSame(edge, arrow)).map(({ line }) => line),
      );
      const grows = lines.some((line) => line === growingLine);
      return { from: arrow.from, to: arrow.to, label: linesNamed(lines), grows };
    }),
  };
}

function joinsSame(left: InstanceEdge, right: InstanceEdge): boolean {
  return left.from === right.from && left.to === right.to;
}

function roleOf(node: InstanceNode, subjects: readonly string[]): Graph['nodes'][number]['role'] {
  if (node.isRoot) return 'root';
  return subjects.includes(node.function) ? 'subject' : 'other';
}

export function arrowsFrom(drawing: Graph, node: number): number[] {
  return drawing.edges.flatMap((arrow, index) => (arrow.from === node ? [index] : []));
}

/**
 * First in, first out. Instances that call nothing and wait side by side share one step. `shown` says
 * which calls the graph has.
 */
export function worklistSteps(
  graph: InstanceGraph,
  drawing: Graph,
  shown = 'is defined here',
): Step[] {
  const steps: Step[] = [];
  const waiting = graph.nodes.filter(({ isRoot }) => isRoot);
  const done: InstanceNode[] = [];
  const isLeaf = (node: InstanceNode): boolean => callsFrom(graph, node).length === 0;

  for (let node = waiting.shift(); node; node = waiting.shift()) {
    if (isLeaf(node)) {
      const nextCaller = waiting.findIndex((other) => !isLeaf(other));
      const leaves = [node, ...waiting.splice(0, nextCaller < 0 ? waiting.length : nextCaller)];
      done.push(...leaves);
      const worklist = { current: null, waiting: ids(waiting), done: ids(done), edges: [] };
      steps.push({ ...leavesStep(leaves, shown), worklist });
      continue;
    }
    const calls = callsFrom(graph, node);
    const rows: string[][] = [];
    for (const call of calls) {
      const target = targetOf(graph, call);
      const isNew = ![node, ...waiting, ...done].includes(target);
      if (isNew) waiting.push(target);
      rows.push([
        String(call.line),
        excerpted(node.isRoot ? call.text : call.callee),
        code(target.label),
        isNew ? 'new' : 'already found',
      ]);
    }
    steps.push({
      title: `${node.isRoot ? 'Start from' : 'Search'} ${code(node.label)}`,
      blocks: [
        paragraph(introduce(node, steps.length === 0)),
        table(['Line', 'Call', 'Needs', 'Status'], rows),
      ],
      lines: unique(calls.map(({ line }) => line)),
      worklist: {
        current: node.id,
        waiting: ids(waiting),
        done: ids(done),
        edges: arrowsFrom(drawing, node.id),
      },
    });
    done.push(node);
  }
  return steps;
}

function leavesStep(leaves: readonly InstanceNode[], shown: string): Omit<Step, 'worklist'> {
  const labels = listOf(leaves.map(({ label }) => code(label)));
  const isOne = leaves.length === 1;
  return {
    title: isOne ? `Search ${labels}` : `Search the next ${leaves.length} instances`,
    blocks: [
      paragraph(
        `${labels} ${isOne ? 'calls' : 'call'} nothing that ${shown}, so nothing joins the worklist.`,
      ),
    ],
    lines: unique(leaves.flatMap(linesOf)),
  };
}

function introduce(node: InstanceNode, isFirst: boolean): string {
  if (isFirst) {
    return (
      'The compiler keeps a worklist of instances whose bodies it has yet to search, starting with ' +
      `${node.label === 'main' ? '`main`' : 'the library’s roots'}. Each call needs one instance, which joins the list unless it has been found before.`
    );
  }
  if (node.bindings.length === 0) return 'It has no type parameter, so its calls are as written.';
  return `In this instance ${bindingsOf(node)}. Put that into each call that the body makes.`;
}

/** "`A` is `u8` and `B` is `bool`". */
export function bindingsOf(node: InstanceNode): string {
  return listOf(node.bindings.map(({ parameter, type }) => `${code(parameter)} is ${code(type)}`));
}

function ids(nodes: readonly InstanceNode[]): number[] {
  return nodes.map(({ id }) => id);
}
