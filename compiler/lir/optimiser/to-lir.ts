/** Writes a graph as LIR. A phi becomes copies at the ends of its predecessors. */
import { at, cached, present } from '../../support';
import { Builder } from '../builder';
import type * as lir from '../lir';
import { float, int, isFloat } from '../values';
import { coalesce } from './coalesce';
import { isBinary } from './fold';
import { checkedBy, isComparison, type Block, type Graph, type Node } from './graph';
import { callOf } from './inline';

/** How the module numbers what a graph names. */
export interface Numbering {
  readonly symbols: readonly lir.Symbol[];
  indexOf(datum: lir.Datum): number;
}

export type Code = Pick<lir.Function, 'parameters' | 'registerCount' | 'slots' | 'blocks'>;

export function codeOf(graph: Graph, numbering: Numbering): Code {
  return new Writer(graph, numbering).write();
}

interface Copy {
  readonly to: lir.Register;
  from: lir.Operand;
}

class Writer {
  private readonly code = new Builder();
  private readonly families: ReadonlyMap<Node, readonly Node[]>;
  private readonly registers: (lir.Register | null)[];
  private readonly slots = new Map<Node, lir.Address>();

  constructor(
    private readonly graph: Graph,
    private readonly numbering: Numbering,
  ) {
    this.families = coalesce(graph);
    this.registers = graph.table<lir.Register | null>(null);
  }

  write(): Code {
    const { graph, code } = this;
    const parameters = graph.parameters.map((parameter) => this.register(parameter));
    for (const block of graph.blocks) {
      if (block.rank > 0) code.enter(code.block());
      for (const node of block.nodes) {
        code.span = node.span;
        code.emit(this.instruction(node));
      }
      code.span = block.exit.span;
      code.end(this.terminator(block));
    }
    const { registerCount, slots, blocks } = code.finish('', null);
    return { parameters, registerCount, slots, blocks };
  }

  private instruction(node: Node): lir.Instruction {
    const { kind, signed, step } = node;
    const operand = (position: number): lir.Operand => this.operand(node.input(position));
    const address = (position: number): lir.Address =>
      this.address(node.input(position), node.index);
    switch (kind) {
      case 'store':
        return { kind, to: address(0), from: operand(1) };
      case 'move':
        return { kind, to: address(0), from: address(1), size: operand(2) };
      case 'call':
      case 'call-indirect':
        return this.call(node);
      default:
    }
    if (step?.kind === 'write') return { ...step, from: address(0), size: operand(1) };
    if (step?.kind === 'count') return { ...step };

    const to = this.register(node);
    switch (kind) {
      case 'load':
        return { kind, to, from: address(0) };
      case 'offset':
        return { kind: 'address', to, of: address(0) };
      case 'allocate':
        return { kind, to, size: operand(0) };
      case 'trace':
        return { kind, to, buffer: operand(0) };
      case 'convert':
        return { kind, to, from: operand(0), signed };
      case 'select': {
        const { expected } = node;
        return {
          kind,
          to,
          condition: operand(0),
          ifTrue: operand(1),
          ifFalse: operand(2),
          expected,
        };
      }
      case 'bitcast':
        return { kind, to, from: operand(0) };
      case 'neg':
      case 'not':
      case 'sqrt':
        return { kind: 'unary', operator: kind, to, from: operand(0) };
      default:
    }
    const [left, right, checked] = [operand(0), operand(1), checkedBy(kind)];
    if (checked) return { kind: 'overflows', operator: checked, to, left, right, signed };
    if (isComparison(kind)) return { kind: 'compare', operator: kind, to, left, right, signed };
    if (isBinary(kind)) return { kind: 'binary', operator: kind, to, left, right, signed };
    throw new Error(`internal error: a ${kind} is no instruction`);
  }

  private call(node: Node): lir.Instruction {
    const original = callOf(node);
    const args = node.inputs.map((input) => this.operand(input));
    const callee =
      typeof original.callee === 'number'
        ? at(this.numbering.symbols, node.index).index
        : { ...original.callee, pointer: present(args.pop(), 'pointer') };
    return { ...original, to: node.type && this.register(node), callee, args };
  }

  private terminator(block: Block): lir.Terminator {
    const { kind, inputs, step } = block.exit;
    const value = inputs[0] ? this.operand(inputs[0]) : null;
    const target = (position: number): number => at(block.successors, position).rank;
    if (kind === 'return') return { kind, value };
    if (value) return { kind: 'branch', condition: value, ifTrue: target(0), ifFalse: target(1) };
    if (step?.kind === 'fail') return { ...step };
    this.feedPhis(block, at(block.successors, 0));
    return { kind: 'jump', target: target(0) };
  }

  /** The copies happen as if at once. A cycle among them is broken by setting one source aside. */
  private feedPhis(block: Block, { phis, predecessors }: Block): void {
    const { code } = this;
    const way = predecessors.indexOf(block);
    const pending = phis
      .map((phi): Copy => ({ to: this.register(phi), from: this.operand(phi.input(way)) }))
      .filter(({ to, from }) => to !== from);
    while (pending.length > 0) {
      const ready = pending.findIndex(({ to }) => !pending.some(({ from }) => from === to));
      if (ready >= 0) {
        const { to, from } = at(pending.splice(ready, 1), 0);
        code.assign(to, from);
      } else {
        const copy = at(pending, 0);
        copy.from = code.copy(copy.from);
      }
    }
  }

  private register(node: Node): lir.Register {
    const { id } = this.families.get(node)?.[0] ?? node;
    return (this.registers[id] ??= this.code.register(present(node.type, 'type')));
  }

  private operand(node: Node): lir.Operand {
    if (node.constant) return node.constant;
    const type = present(node.type, 'type');
    if (node.kind === 'undefined') return isFloat(type) ? float(type, 0) : int(type, 0);
    const base = this.fixedBase(node);
    return base ? this.code.address({ base, offset: 0 }) : this.register(node);
  }

  private address(pointer: Node, offset: number): lir.Address {
    const base = this.fixedBase(pointer);
    if (base) return { base, offset };
    const value = this.operand(pointer);
    return { base: value.kind === 'register' ? value : this.code.copy(value), offset };
  }

  private fixedBase(node: Node): lir.Address['base'] | null {
    const { graph, code, numbering } = this;
    if (node.datum) return { kind: 'data', index: numbering.indexOf(node.datum) };
    if (node.kind === 'symbol') return at(numbering.symbols, node.index);
    if (node.kind !== 'slot') return null;
    return cached(this.slots, node, () => code.slot(at(graph.slots, node.index))).base;
  }
}
