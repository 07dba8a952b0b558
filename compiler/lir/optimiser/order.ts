/**
 * Puts a graph's blocks in reverse postorder, drops those that cannot be reached, and finds their
 * dominators by the iteration of Cooper, Harvey and Kennedy. A pass that changes an edge ends by
 * calling this, so every pass can rely on it.
 */
import { at, present } from '../../support';
import { reversePostorder } from '../flow';
import type { Block, Graph } from './graph';

export function orderBlocks(graph: Graph): void {
  const all = graph.blocks;
  all.forEach((block, position) => (block.rank = position));
  const order = reversePostorder(all.map(({ successors }) => successors.map(({ rank }) => rank)));
  for (const block of all) {
    block.rank = -1;
    block.dominator = null;
  }
  graph.blocks = order.map((position) => at(all, position));
  graph.blocks.forEach((block, rank) => (block.rank = rank));
  for (const block of graph.blocks) {
    for (let position = block.predecessors.length - 1; position >= 0; position--) {
      if (at(block.predecessors, position).rank < 0) block.removePredecessor(position);
    }
  }
  findDominators(graph.blocks);
  numberTree(graph.blocks);
}

function findDominators(blocks: readonly Block[]): void {
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const block of blocks) {
      let common: Block | null = null;
      for (const predecessor of block.predecessors) {
        if (predecessor.rank > 0 && !predecessor.dominator) continue;
        common = common ? commonDominator(common, predecessor) : predecessor;
      }
      if (common !== block.dominator) isSettled = false;
      block.dominator = common;
    }
  }
}

function commonDominator(first: Block, second: Block): Block {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.rank > b.rank) a = present(a.dominator, 'dominator');
    else b = present(b.dominator, 'dominator');
  }
  return a;
}

/** A dominator comes before what it dominates, so sizes add up backward and starts follow forward. */
function numberTree(blocks: readonly Block[]): void {
  for (const block of blocks) block.treeSize = 1;
  for (const { dominator, treeSize } of blocks.toReversed()) {
    if (dominator) dominator.treeSize += treeSize;
  }
  const taken = blocks.map(() => 1);
  for (const block of blocks) {
    const { dominator } = block;
    block.treeStart = dominator ? dominator.treeStart + at(taken, dominator.rank) : 0;
    if (dominator) taken[dominator.rank] = at(taken, dominator.rank) + block.treeSize;
  }
}

/** By rank: whether every way on from a block ends in a failure. Such code is not worth any effort. */
export function findDoomed({ blocks }: Graph): boolean[] {
  const isDoomed = blocks.map(() => false);
  for (const { rank, exit, successors } of blocks.toReversed()) {
    isDoomed[rank] = exit.kind !== 'return' && successors.every((next) => isDoomed[next.rank]);
  }
  return isDoomed;
}
