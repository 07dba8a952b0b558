/**
 * Turns variables into SSA values, after Cytron and others. LIR's registers, the pieces of slots and
 * the values of duplicated blocks all reach SSA form this way.
 *
 * The *frontier* of a block is where its dominance ends. A variable gets a phi on the frontier of
 * each block that sets it, and a phi counts as setting it too. Then a walk down the dominator tree
 * replaces each `get` with the nearest value above it. Phis that nothing reads are left to `prune`.
 */
import { at, present } from '../../support';
import { current, type Block, type Graph, type Node } from './graph';

/** A value of a variable from `block` down, and the one that it hides. */
interface Binding {
  readonly value: Node;
  readonly block: Block;
  readonly outer: Binding | null;
}

export function resolveVariables(graph: Graph): void {
  if (graph.variables.length === 0) return;
  const firstPhi = graph.nodeCount;
  placePhis(graph);
  const endOfPhis = graph.nodeCount;
  const isNew = ({ id }: Node): boolean => id >= firstPhi && id < endOfPhis;

  const bindings = graph.variables.map((): Binding | null => null);
  const valueOf = (variable: number, block: Block): Node => {
    let binding = bindings[variable] ?? null;
    while (binding && !binding.block.dominates(block)) binding = binding.outer;
    bindings[variable] = binding;
    return binding?.value ?? graph.undefined(at(graph.variables, variable));
  };
  const bind = (variable: number, value: Node, block: Block): void => {
    bindings[variable] = { value, block, outer: bindings[variable] ?? null };
  };

  for (const block of graph.blocks.toSorted((a, b) => a.treeStart - b.treeStart)) {
    for (const phi of block.phis) if (isNew(phi)) bind(phi.index, phi, block);
    block.nodes = block.nodes.filter((node) => {
      if (node.kind === 'get') node.replacement = valueOf(node.index, block);
      else if (node.kind === 'set') bind(node.index, current(node.input(0)), block);
      else return true;
      return false;
    });
    for (const { phis, predecessors } of block.successors) {
      if (phis.length === 0) continue;
      const position = predecessors.indexOf(block);
      for (const phi of phis) if (isNew(phi)) phi.inputs[position] = valueOf(phi.index, block);
    }
  }
  graph.variables.length = 0;
}

/** A variable that is only ever read after being set in the same block needs none. */
function placePhis(graph: Graph): void {
  const setters = graph.variables.map((): Block[] => []);
  const isReadFromAbove = graph.variables.map(() => false);
  for (const block of graph.blocks) {
    for (const { kind, index } of block.nodes) {
      if ((kind !== 'get' && kind !== 'set') || at(setters, index).at(-1) === block) continue;
      if (kind === 'set') at(setters, index).push(block);
      else isReadFromAbove[index] = true;
    }
  }

  const frontiers = findFrontiers(graph.blocks);
  const latestPhi = graph.blocks.map(() => -1);
  setters.forEach((pending, variable) => {
    if (!isReadFromAbove[variable]) return;
    for (let setter = pending.pop(); setter; setter = pending.pop()) {
      for (const block of at(frontiers, setter.rank)) {
        if (latestPhi[block.rank] === variable) continue;
        latestPhi[block.rank] = variable;
        const phi = graph.indexed('phi', at(graph.variables, variable), variable, []);
        phi.inputs = block.predecessors.map(() => phi);
        phi.block = block;
        block.phis.push(phi);
        pending.push(block);
      }
    }
  });
}

function findFrontiers(blocks: readonly Block[]): Block[][] {
  const frontiers = blocks.map((): Block[] => []);
  for (const join of blocks) {
    if (join.predecessors.length < 2) continue;
    for (let block of join.predecessors) {
      while (block !== join.dominator && at(frontiers, block.rank).at(-1) !== join) {
        at(frontiers, block.rank).push(join);
        block = present(block.dominator, 'dominator');
      }
    }
  }
  return frontiers;
}
