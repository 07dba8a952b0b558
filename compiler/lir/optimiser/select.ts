/**
 * Where a branch only chooses between values, as in `if a < b { low = middle } else { high = middle }`, computes both
 * and selects one. The processor then has nothing to mispredict.
 */
import { at } from '../../support';
import { isComparison, isHarmless, link, type Block, type Graph, type Node } from './graph';
import { orderBlocks } from './order';

/** Both arms now always run, so there must be little in them. */
const LARGEST_ARM = 2;
const MOST_CHOICES = 2;

/** Gives whether it found anything to do. */
export function replaceBranches(graph: Graph): boolean {
  const replaced = graph.blocks.filter((block) => replaceBranch(block, graph));
  if (replaced.length > 0) orderBlocks(graph);
  return replaced.length > 0;
}

/**
 * A running maximum or minimum seldom changes. A branch that is predicted lets the turns of its loop
 * overlap, where a conditional move would make each wait for the last.
 */
export function expectRecordsToStand(graph: Graph): void {
  for (const { nodes } of graph.blocks) {
    for (const node of nodes) {
      if (node.kind !== 'select' || !isComparison(node.input(0).kind)) continue;
      // The two may be compared themselves, or be references to what is.
      const compared = node
        .input(0)
        .inputs.flatMap((value) => (value.kind === 'load' ? [value, value.input(0)] : [value]));
      const [ifTrue, ifFalse] = [usually(node.input(1)), usually(node.input(2))];
      if (!compared.includes(ifTrue) || !compared.includes(ifFalse)) continue;
      if (isRecord(ifTrue, node)) node.expected = true;
      else if (isRecord(ifFalse, node)) node.expected = false;
    }
  }
}

function usually(value: Node): Node {
  return value.expected === undefined ? value : usually(value.input(value.expected ? 1 : 2));
}

/** Whether the value is a loop's variable, of which the choice makes the next. */
function isRecord({ kind, block, inputs }: Node, choice: Node): boolean {
  const isMadeByChoice = (next: Node): boolean =>
    next === choice || (next.kind === 'select' && next.inputs.includes(choice));
  return kind === 'phi' && block?.isLoopHeader === true && inputs.some(isMadeByChoice);
}

function replaceBranch(block: Block, graph: Graph): boolean {
  const { exit, successors: arms } = block;
  const join = arms[0]?.successors[0];
  const isArm = ({ nodes, successors }: Block): boolean =>
    successors.length === 1 &&
    successors[0] === join &&
    nodes.length <= LARGEST_ARM &&
    nodes.every(isHarmless);
  if (exit.kind !== 'branch' || !join || !arms.every(isArm)) return false;

  const ways = arms.map((arm) => join.predecessors.indexOf(arm));
  const choices = join.phis.filter((phi) => phi.input(at(ways, 0)) !== phi.input(at(ways, 1)));
  if (choices.length > MOST_CHOICES || choices.some(({ type }) => type === 'i128')) return false;
  // A choice of constants is most often a tag, on which a caller will want to thread its jumps.
  if (choices.some((phi) => ways.every((way) => phi.input(way).constant))) return false;

  for (const arm of arms) for (const node of arm.nodes) block.append(node);
  for (const phi of join.phis) {
    const values = ways.map((way) => phi.input(way));
    const inputs = [exit.input(0), ...values];
    const isChoice = choices.includes(phi);
    phi.inputs.push(
      isChoice ? block.append(graph.node('select', phi.type, inputs, exit.span)) : at(values, 0),
    );
  }
  block.end(graph.node('jump', null, [], exit.span), []);
  link(block, join);
  return true;
}
