/**
 * Moves out of a loop what is the same in every turn.
 *
 * A *loop* is a header, and the blocks that it dominates and that lead back to it. Only what runs in
 * every turn is moved, since a hoisted value holds a register throughout. It goes to the end of the
 * header's dominator, where it may run needlessly; so a load is moved only if it cannot fault there,
 * and only from a loop that writes nothing. Inner loops go first, so a value can leave several.
 */
import { reachable } from '../../support';
import { isHarmless, isTest, mayWriteMemory, type Block, type Graph, type Node } from './graph';

export function hoistInvariants(graph: Graph): void {
  for (const header of graph.blocks.toReversed()) {
    const latches = header.predecessors.filter((block) => header.dominates(block));
    const before = header.dominator;
    if (latches.length === 0 || !before) continue;
    const loop = reachable(latches, (block) => (block === header ? [] : block.predecessors));
    const writes = [...loop].some(({ nodes }) => nodes.some(mayWriteMemory));
    const isEnteredAtOnce = before.successors.length === 1 && before.successors[0] === header;

    const canMove = (node: Node, block: Block): boolean => {
      if (node.inputs.some((input) => input.block && loop.has(input.block))) return false;
      // A test costs no more beside its branch than reading its result would.
      if (node.kind !== 'load') return isHarmless(node) && !isTest(node);
      const { kind } = node.input(0);
      const isMapped = kind === 'slot' || kind === 'symbol';
      return !writes && (isMapped || (block === header && isEnteredAtOnce));
    };
    const inEveryTurn = [...loop].filter((block) =>
      latches.every((latch) => block.dominates(latch)),
    );
    for (const block of inEveryTurn.sort((a, b) => a.rank - b.rank)) {
      block.nodes = block.nodes.filter((node) => !(canMove(node, block) && before.append(node)));
    }
  }
}
