/**
 * One walk in which each node is folded, decided by the premises of its block, or replaced by an
 * equal node that dominates it (value numbering). A branch that is decided becomes a jump.
 *
 * A load is replaced only by an earlier load of the same place, with no join and no store that may
 * reach that place between them. It never takes its value from a store, so a box is really unboxed
 * and a dictionary that has just been built is really read.
 */
import { at, present } from '../../support';
import { sizeOf } from '../values';
import { fold } from './fold';
import { isPure, isTest, mayWriteMemory, type Block, type Graph, type Node } from './graph';
import { orderBlocks } from './order';
import { decide, type Premise } from './premises';

/** How many earlier nodes are searched for an equal one. */
const REACH = 16;

/** Gives whether it removed a branch. */
export function simplify(graph: Graph): boolean {
  const premises = graph.blocks.map((): Premise | null => null);
  const loadsAtEnd = graph.blocks.map((): readonly Node[] => []);
  const values = new ValueTable();
  let hasDecided = false;

  for (const block of graph.blocks) {
    const [only, other] = block.predecessors;
    let known = block.dominator && (premises[block.dominator.rank] ?? null);
    if (only?.exit.kind === 'branch') {
      known = { condition: only.exit.input(0), holds: only.successors[0] === block, outer: known };
    }
    premises[block.rank] = known;
    let loads = only && !other ? at(loadsAtEnd, only.rank) : [];

    block.nodes = block.nodes.filter((node) => {
      node.update();
      node.replacement = fold(node, graph);
      if (node.replacement) return false;
      if (node.kind === 'load') {
        node.replacement = loads.find((earlier) => isSame(earlier, node)) ?? null;
        if (!node.replacement) loads = [node, ...loads.slice(0, REACH)];
      } else if (isPure(node)) {
        const truth = isTest(node) ? decide(node, known) : null;
        node.replacement = truth === null ? values.equalTo(node, block) : graph.truth(truth);
      } else if (node.kind === 'store') {
        if (node.input(1).kind === 'undefined') return false;
        loads = loads.filter((load) => areApart(load, node));
      } else if (mayWriteMemory(node)) {
        loads = [];
      }
      return !node.replacement;
    });
    loadsAtEnd[block.rank] = loads;
    block.exit.update();
    if (block.exit.kind === 'branch' && simplifyBranch(block, known)) hasDecided = true;
  }
  if (hasDecided) orderBlocks(graph);
  return hasDecided;
}

/** Files each node under its first input that is no constant. */
class ValueTable {
  private readonly users: (Node[] | undefined)[] = [];

  equalTo(node: Node, block: Block): Node | null {
    const { id } = node.inputs.find(({ constant }) => !constant) ?? node.input(0);
    const candidates = (this.users[id] ??= []);
    const found = candidates.findLast(
      (earlier) => isSame(earlier, node) && earlier.block?.dominates(block),
    );
    if (found) return found;
    if (candidates.push(node) > REACH) candidates.shift();
    return null;
  }
}

function isSame(a: Node, b: Node): boolean {
  return (
    a.kind === b.kind &&
    a.type === b.type &&
    a.signed === b.signed &&
    a.index === b.index &&
    a.inputs.every((input, position) => input === b.inputs[position])
  );
}

function areApart(load: Node, store: Node): boolean {
  const [from, to] = [load.input(0), store.input(0)];
  if (from !== to) return from.kind === 'slot' && to.kind === 'slot';
  const sizeOfValue = ({ type }: Node): number => sizeOf(present(type, 'type'));
  return (
    load.index + sizeOfValue(load) <= store.index ||
    store.index + sizeOfValue(store.input(1)) <= load.index
  );
}

/** The block that is left out keeps this one as its predecessor, and is never reached. */
function simplifyBranch(block: Block, premises: Premise | null): boolean {
  const { exit } = block;
  const condition = exit.input(0);
  if (condition.kind === 'xor' && condition.input(1).bits === 1n) {
    exit.inputs = [condition.input(0)];
    block.successors.reverse();
    return simplifyBranch(block, premises);
  }
  const truth = decide(condition, premises);
  if (truth === null) return false;
  exit.kind = 'jump';
  exit.inputs = [];
  block.successors = [at(block.successors, truth ? 0 : 1)];
  return true;
}
