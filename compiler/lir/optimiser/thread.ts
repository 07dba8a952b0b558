/**
 * Jump threading. Once `next` is inlined, its two ways out meet at a phi of the tags `None` and
 * `Some`, on which the caller then branches. Each way already knows the answer, so it takes a copy
 * of that block and goes straight on, and the `Option` is never made.
 *
 * What the block computed then has several definitions. So first its values become variables, which
 * it and its copies set, and `resolveVariables` puts the phis where they now belong.
 */
import { at, cached, present } from '../../support';
import { evaluate } from './fold';
import { isPure, link, type Block, type Graph, type Node } from './graph';
import { orderBlocks } from './order';
import { resolveVariables } from './variables';

const LARGEST_BLOCK = 10;

/** A predecessor that knows which successor it will reach. */
interface Thread {
  readonly from: Block;
  readonly outcome: 0 | 1;
}

/** Gives whether it found anything to do. */
export function threadJumps(graph: Graph): boolean {
  const threads = new Map<Block, Thread[]>();
  for (const block of graph.blocks) {
    const found = threadsThrough(block, graph);
    if (found.length > 0) threads.set(block, found);
  }
  if (threads.size === 0) return false;

  makeVariables(graph, (block) => threads.has(block));
  for (const [block, found] of threads) {
    const targets = block.successors;
    block.successors = targets.map((target) => {
      const edge = graph.block(block.exit.span);
      edge.predecessors.push(block);
      target.predecessors = [];
      link(edge, target);
      return edge;
    });
    for (const { from, outcome } of found) redirect(from, block, at(targets, outcome), graph);
  }
  orderBlocks(graph);
  resolveVariables(graph);
  return true;
}

function threadsThrough(block: Block, graph: Graph): Thread[] {
  const { exit, phis, nodes, predecessors } = block;
  if (exit.kind !== 'branch' || phis.length === 0 || nodes.length > LARGEST_BLOCK) return [];
  if (block.isLoopHeader) return [];
  return predecessors.flatMap((from, position): Thread[] => {
    const values = new Map(phis.map((phi) => [phi, phi.input(position)]));
    const valueOf = (node: Node): Node => values.get(node) ?? node;
    for (const node of nodes) {
      const value = isPure(node) && evaluate(node, node.inputs.map(valueOf), graph);
      if (value) values.set(node, value);
    }
    const { constant, bits } = valueOf(exit.input(0));
    return constant ? [{ from, outcome: bits === 0n ? 1 : 0 }] : [];
  });
}

/** Afterwards the values of the chosen blocks are read directly only within them. */
function makeVariables(graph: Graph, isChosen: (block: Block) => boolean): void {
  const variables = new Map<Node, number>();
  const readIn = (reader: Block, value: Node): Node => {
    if (!value.block || value.block === reader || !isChosen(value.block)) return value;
    const variable = cached(variables, value, () => graph.variable(present(value.type, 'type')));
    return reader.append(graph.get(variable));
  };
  for (const block of graph.blocks) {
    const { nodes, exit, successors } = block;
    const read = ({ inputs }: Node): void =>
      inputs.forEach((input, position) => (inputs[position] = readIn(block, input)));
    block.nodes = [];
    for (const node of nodes) {
      read(node);
      block.append(node);
    }
    read(exit);
    for (const { phis, predecessors } of successors) {
      const position = predecessors.indexOf(block);
      for (const phi of phis) phi.inputs[position] = readIn(block, phi.input(position));
    }
  }
  for (const [value, variable] of variables) value.block?.append(graph.set(variable, value));
}

function redirect(from: Block, through: Block, to: Block, graph: Graph): void {
  const position = through.predecessors.indexOf(from);
  const copies = new Map(through.phis.map((phi) => [phi, phi.input(position)]));
  for (const node of through.nodes) {
    const inputs = node.inputs.map((input) => copies.get(input) ?? input);
    copies.set(node, from.append(graph.clone(node, inputs)));
  }
  through.removePredecessor(position);
  from.successors = [];
  link(from, to);
}
