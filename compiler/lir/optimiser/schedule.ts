/**
 * Puts cheap nodes where the back end gets them for nothing. Value numbering has shared them, and
 * this undoes that:
 *
 * - a test stands just before the branch or select on it, and then needs only the flags;
 * - `base + index * 8` stands just before each access, and then is one operand;
 * - a loop's counter steps at the end of the turn, and then needs only one register.
 *
 * What is no longer read is left to `prune`.
 */
import { checkedBy, isHarmless, isTest, type Block, type Graph, type Node } from './graph';

export function schedule(graph: Graph): void {
  const readCounts = graph.table(0);
  const count = ({ id }: Node): number => (readCounts[id] = (readCounts[id] ?? 0) + 1);
  for (const block of graph.blocks) block.forEach((node) => node.inputs.forEach(count));

  for (const block of graph.blocks) {
    const { nodes, exit } = block;
    const repeat = (node: Node, inputs: Node[] = [...node.inputs]): Node =>
      block.append(graph.clone(node, inputs));
    const repeatTest = (user: Node): void => {
      if (isTest(user.input(0))) user.inputs[0] = repeat(user.input(0));
    };
    block.nodes = [];
    for (const node of nodes) {
      const element = node.kind === 'load' || node.kind === 'store' ? node.input(0) : null;
      if (element?.kind === 'add') {
        const [base, index] = [element.input(0), element.input(1)];
        node.inputs[0] = repeat(element, [base, isScaledIndex(index) ? repeat(index) : index]);
      }
      if (node.kind === 'select') repeatTest(node);
      block.append(node);
    }
    if (exit.kind === 'branch') repeatTest(exit);

    for (const { phis, predecessors } of block.successors) {
      const position = predecessors.indexOf(block);
      for (const phi of phis) {
        const step = phi.input(position);
        if (readCounts[step.id] === 1 && isStepOf(phi, step)) phi.inputs[position] = repeat(step);
      }
    }
  }
}

function isScaledIndex({ kind, inputs }: Node): boolean {
  const scale = kind === 'mul' ? inputs[1]?.bits : null;
  return scale === 2n || scale === 4n || scale === 8n;
}

/** A step that is checked for overflow stays with its check, which then does the work. */
function isStepOf(phi: Node, step: Node): boolean {
  const { block, kind, inputs } = step;
  if (!block || kind === 'phi' || !isHarmless(step)) return false;
  if (inputs[0] !== phi || inputs.slice(1).some(({ constant }) => !constant)) return false;
  return checkedBy(conditionBefore(block)?.kind ?? kind) !== kind;
}

function conditionBefore({ predecessors }: Block): Node | undefined {
  return predecessors[0]?.exit.inputs[0];
}
