/** The shape of a function's control flow: which blocks run, in what order, in how many loops. */
import { at } from '../support';
import type { Block } from './lir';
import { successorsOf } from './operands';

export interface Flow {
  /**
   * The reachable blocks in a reverse postorder, so that only loops have edges that lead backward.
   * A loop's body comes before its exits, and a failing block directly after a branch to it.
   */
  readonly order: readonly number[];
  /** By block index. Unreachable blocks are nobody's predecessors. */
  readonly predecessors: readonly (readonly number[])[];
  readonly loopDepth: readonly number[];
}

export function analyzeFlow(blocks: readonly Block[]): Flow {
  const successors = blocks.map((block) => successorsOf(block.terminator));
  const firstOrder = reversePostorder(successors);
  const predecessors = blocks.map((): number[] => []);
  for (const block of firstOrder) {
    for (const successor of at(successors, block)) at(predecessors, successor).push(block);
  }
  const loopDepth = measureLoopDepth(firstOrder, predecessors);

  const urgency = (block: number): number =>
    at(blocks, block).terminator.kind === 'fail' ? Infinity : at(loopDepth, block);
  for (const targets of successors) {
    if (targets.length === 2 && urgency(at(targets, 1)) > urgency(at(targets, 0))) {
      targets.reverse();
    }
  }
  return { order: reversePostorder(successors), predecessors, loopDepth };
}

/** Where it is free to choose, puts a block's first successor first. */
export function reversePostorder(successors: readonly (readonly number[])[]): number[] {
  const postorder: number[] = [];
  const seen = successors.map((_, block) => block === 0);
  const path = [{ block: 0, unvisited: at(successors, 0).length }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    if (top.unvisited === 0) {
      postorder.push(top.block);
      path.pop();
      continue;
    }
    const next = at(at(successors, top.block), --top.unvisited);
    if (seen[next]) continue;
    seen[next] = true;
    path.push({ block: next, unvisited: at(successors, next).length });
  }
  return postorder.reverse();
}

/** A loop is a header and the later blocks that lead back to it. */
function measureLoopDepth(order: readonly number[], predecessors: Flow['predecessors']): number[] {
  const rank = predecessors.map(() => 0);
  order.forEach((block, index) => (rank[block] = index));
  const depth = predecessors.map(() => 0);
  const latestHeader = predecessors.map(() => -1);
  for (const header of order) {
    const pending = [header];
    for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
      for (const member of at(predecessors, block)) {
        if (at(rank, member) < at(rank, header) || latestHeader[member] === header) continue;
        latestHeader[member] = header;
        depth[member] = at(depth, member) + 1;
        pending.push(member);
      }
    }
  }
  return depth;
}

/** The one block from which `block` is reached, if there is just one edge into it. */
export function onlyWayInto(block: number, { predecessors }: Flow): number | null {
  const sources = at(predecessors, block);
  return block !== 0 && sources.length === 1 ? at(sources, 0) : null;
}
