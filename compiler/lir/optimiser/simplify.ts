/**
 * One walk in which each node is folded, decided by the premises of its block, or replaced by an
 * equal node that dominates it (value numbering). A branch that is decided becomes a jump.
 *
 * A load takes its value from an earlier access to the same place, if there is no join between them
 * and no store that may reach that place. But it never takes it from a store to what has just been
 * allocated, so a box is really unboxed and a new dictionary is really read.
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
  const accessesAtEnd = graph.blocks.map((): readonly Node[] => []);
  const values = new ValueTable();
  let hasDecided = false;

  for (const block of graph.blocks) {
    const [only, other] = block.predecessors;
    let known = block.dominator && (premises[block.dominator.rank] ?? null);
    if (only?.exit.kind === 'branch') {
      known = { condition: only.exit.input(0), holds: only.successors[0] === block, outer: known };
    }
    premises[block.rank] = known;
    let accesses = only && !other ? at(accessesAtEnd, only.rank) : [];

    block.nodes = block.nodes.filter((node) => {
      node.update();
      node.replacement = fold(node, graph);
      if (node.replacement) return false;
      if (node.kind === 'load') {
        const earlier = accesses.find((access) => isSamePlace(access, node));
        node.replacement = earlier ? valueOfAccess(earlier) : null;
        if (!node.replacement) accesses = [node, ...accesses.slice(0, REACH)];
      } else if (isPure(node)) {
        const truth = isTest(node) ? decide(node, known) : null;
        node.replacement = truth === null ? values.equalTo(node, block) : graph.truth(truth);
      } else if (node.kind === 'store') {
        if (node.input(1).kind === 'undefined') return false;
        accesses = accesses.filter((access) => areApart(access, node));
        if (node.input(0).kind !== 'allocate') accesses = [node, ...accesses.slice(0, REACH)];
      } else if (mayWriteMemory(node)) {
        accesses = [];
      }
      return !node.replacement;
    });
    accessesAtEnd[block.rank] = accesses;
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

function valueOfAccess(access: Node): Node {
  return access.kind === 'load' ? access : access.input(1);
}

function isSamePlace(a: Node, b: Node): boolean {
  const isSameType = valueOfAccess(a).type === valueOfAccess(b).type;
  return a.input(0) === b.input(0) && a.index === b.index && isSameType;
}

function areApart(a: Node, b: Node): boolean {
  if (a.input(0) !== b.input(0)) return a.input(0).kind === 'slot' && b.input(0).kind === 'slot';
  const endOf = (access: Node): number =>
    access.index + sizeOf(present(valueOfAccess(access).type, 'type'));
  return endOf(a) <= b.index || endOf(b) <= a.index;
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
