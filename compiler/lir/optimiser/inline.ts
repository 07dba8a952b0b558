/** Replaces calls with copies of their callees, which have been optimised already. */
import { at, present } from '../../support';
import type { InstructionOf } from '../lir';
import { link, type Block, type Graph, type Node } from './graph';
import { findDoomed, orderBlocks } from './order';

export interface Inlinee {
  readonly graph: Graph;
  /** What to add to the number of one of its symbols, to get the caller's number for it. */
  readonly firstSymbol: number;
  /** If not, its code is put down to the line of the call. */
  readonly hasOwnLines: boolean;
}

/** No more calls are inlined once a graph has made this many nodes. */
const LARGEST_GRAPH = 8000;

/** `inlinees` has the callees to inline, by the numbers of their symbols. */
export function inlineCalls(graph: Graph, inlinees: readonly (Inlinee | null)[]): void {
  const isDoomed = findDoomed(graph);
  for (const first of graph.blocks.filter(({ rank }) => !isDoomed[rank])) {
    const { nodes, exit, successors } = first;
    let last = first;
    first.nodes = [];
    for (const node of nodes) {
      const inlinee =
        node.kind === 'call' && graph.nodeCount < LARGEST_GRAPH && inlinees[node.index];
      if (inlinee) last = new Inlining(graph, node, inlinee).after(last);
      else last.append(node);
    }
    if (last === first) continue;
    last.end(exit, successors);
    for (const successor of successors) successor.replacePredecessor(first, last);
  }
  orderBlocks(graph);
}

class Inlining {
  private readonly copies: (Node | null)[];
  private readonly site: InstructionOf<'call'>;

  constructor(
    private readonly graph: Graph,
    private readonly call: Node,
    private readonly callee: Inlinee,
  ) {
    this.copies = callee.graph.table<Node | null>(null);
    this.site = callOf(call);
  }

  /** Puts the callee after `before`, and gives the block in which the caller goes on. */
  after(before: Block): Block {
    const { graph, call, callee } = this;
    const originals = callee.graph.blocks;
    const blocks = originals.map(() => graph.block(call.span));
    const copyOf = ({ rank }: Block): Block => at(blocks, rank);
    const after = graph.block();
    const results: Node[] = [];
    before.end(graph.node('jump', null, [], call.span), []);
    link(before, at(blocks, 0));

    for (const original of originals) {
      const block = copyOf(original);
      block.predecessors.push(...original.predecessors.map(copyOf));
      block.phis = original.phis.map((phi) => this.copy(phi, []));
      for (const phi of block.phis) phi.block = block;
      for (const node of original.nodes) block.append(this.copy(node, this.inputsOf(node)));
      const { exit } = original;
      // After a tail call, the callee's returns are the caller's, and so are its own tail calls.
      if (exit.kind === 'return' && !this.site.isTail) {
        link(block, after);
        results.push(...this.inputsOf(exit));
      } else {
        block.end(this.copy(exit, this.inputsOf(exit)), original.successors.map(copyOf));
      }
    }
    for (const { phis } of originals) {
      for (const phi of phis) this.valueOf(phi).inputs = this.inputsOf(phi);
    }
    if (call.type) {
      const result = graph.node('phi', call.type, results);
      result.block = after;
      after.phis.push(result);
      call.replacement = result;
    }
    return after;
  }

  private copy(original: Node, inputs: Node[]): Node {
    const node = (this.copies[original.id] = this.graph.clone(original, inputs));
    if (!this.callee.hasOwnLines) node.span = this.call.span;
    if (node.kind === 'call') node.index += this.callee.firstSymbol;
    if (node.kind === 'call' || node.kind === 'call-indirect') {
      const inner = callOf(node);
      const isTail = inner.isTail === true && this.site.isTail === true;
      const traceLines = [...(inner.traceLines ?? []), ...(this.site.traceLines ?? [])];
      node.step = { ...inner, isTail, ...(traceLines.length > 0 && { traceLines }) };
    }
    return node;
  }

  private inputsOf({ inputs }: Node): Node[] {
    return inputs.map((input) => this.valueOf(input));
  }

  private valueOf(original: Node): Node {
    return (this.copies[original.id] ??= this.leaf(original));
  }

  private leaf({ kind, type, index, constant, datum }: Node): Node {
    const { graph, callee } = this;
    if (constant) return graph.constant(constant);
    if (datum) return graph.datum(datum);
    if (kind === 'parameter') return this.call.input(index);
    if (kind === 'slot') return graph.slot(at(callee.graph.slots, index));
    if (kind === 'symbol') return graph.symbol(callee.firstSymbol + index);
    if (kind === 'undefined') return graph.undefined(present(type, 'type'));
    throw new Error(`internal error: a ${kind} is used before it is made`);
  }
}

export function callOf({ step }: Node): InstructionOf<'call'> {
  return present(step?.kind === 'call' ? step : null, 'call');
}
