/**
 * Where a branch only chooses between values, as in `if item > best { best = item }`, computes both
 * and selects one. The processor then has nothing to mispredict.
 */
import { at } from '../../support';
import { intTypeOf } from './fold';
import { isHarmless, link, type Block, type Graph } from './graph';
import { orderBlocks } from './order';

/** Both arms now always run, so there must be little in them. */
const LARGEST_ARM = 2;
const MOST_CHOICES = 2;

export function replaceBranches(graph: Graph): void {
  const replaced = graph.blocks.filter((block) => replaceBranch(block, graph));
  if (replaced.length > 0) orderBlocks(graph);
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
  const fitRegisters = choices.every((phi) => intTypeOf(phi) && phi.type !== 'i128');
  if (choices.length > MOST_CHOICES || !fitRegisters) return false;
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
