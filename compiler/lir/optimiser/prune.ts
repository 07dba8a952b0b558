/** Clears away what other passes leave: needless phis, values that nothing reads, needless blocks. */
import { at } from '../../support';
import { current, hasEffect, type Block, type Graph, type Node } from './graph';
import { orderBlocks } from './order';

/** Afterwards no input has a replacement. */
export function prune(graph: Graph): void {
  removeTrivialPhis(graph);
  removeDeadNodes(graph);
  let hasChanged = false;
  for (const block of graph.blocks) {
    while (absorbSuccessor(block)) hasChanged = true;
    if (bypassJoin(block)) hasChanged = true;
  }
  if (hasChanged) orderBlocks(graph);
}

/** A phi is trivial if, but for itself, it has only one input. */
function removeTrivialPhis(graph: Graph): void {
  const joins = graph.blocks.filter(({ phis }) => phis.length > 0);
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const block of joins) {
      const kept = block.phis.filter((phi) => !(phi.replacement = onlyInputOf(phi, graph)));
      if (kept.length < block.phis.length) isSettled = false;
      block.phis = kept;
    }
  }
}

function onlyInputOf(phi: Node, graph: Graph): Node | null {
  let only: Node | null = null;
  for (const each of phi.inputs) {
    const input = current(each);
    if (input === phi || input === only) continue;
    if (only) return null;
    only = input;
  }
  return only ?? graph.undefined(phi.type ?? 'i64');
}

function removeDeadNodes(graph: Graph): void {
  const isLive = graph.table(false);
  const pending: Node[] = [];
  const keep = (node: Node): void => {
    if (isLive[node.id]) return;
    isLive[node.id] = true;
    pending.push(node);
  };
  for (const block of graph.blocks) {
    for (const node of block.nodes) if (hasEffect(node)) keep(node);
    keep(block.exit);
  }
  for (let node = pending.pop(); node; node = pending.pop()) {
    node.update();
    for (const input of node.inputs) keep(input);
  }
  const survives = ({ id }: Node): boolean => isLive[id] === true;
  for (const block of graph.blocks) {
    if (block.phis.length > 0) block.phis = block.phis.filter(survives);
    if (block.nodes.length > 0) block.nodes = block.nodes.filter(survives);
  }
}

function jumpTarget({ exit, successors }: Block): Block | undefined {
  return exit.kind === 'jump' ? successors[0] : undefined;
}

/** Joins a block to the one that it jumps to, if there is no other way there. */
function absorbSuccessor(block: Block): boolean {
  const next = jumpTarget(block);
  if (next?.predecessors.length !== 1) return false;
  for (const node of next.nodes) block.append(node);
  block.end(next.exit, next.successors);
  for (const successor of next.successors) successor.replacePredecessor(next, block);
  next.successors = [];
  return true;
}

/**
 * Where a join does nothing but jump to another, its predecessors go straight there. Its phis can be
 * read only by those of the other, since it dominates nothing. A loop keeps its way in and round.
 */
function bypassJoin(join: Block): boolean {
  const next = jumpTarget(join);
  if (!next || join.nodes.length > 0 || join.predecessors.length < 2) return false;
  if (join.isLoopHeader || next.isLoopHeader) return false;
  const position = next.predecessors.indexOf(join);
  join.predecessors.forEach((predecessor, way) => {
    predecessor.successors = [next];
    next.predecessors.push(predecessor);
    for (const { inputs } of next.phis) {
      const input = at(inputs, position);
      inputs.push(input.block === join ? input.input(way) : input);
    }
  });
  next.removePredecessor(position);
  join.successors = [];
  return true;
}
