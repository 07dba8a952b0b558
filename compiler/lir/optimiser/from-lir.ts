/** Reads a function into a graph. */
import type { Span } from '../../diagnostics/source';
import { at, cached, present } from '../../support';
import type * as lir from '../lir';
import { resultOf, successorsOf } from '../operands';
import { Graph, link, type Block, type Kind, type Node } from './graph';
import { orderBlocks } from './order';
import { resolveVariables } from './variables';

export interface Names {
  readonly data: readonly lir.Datum[];
  /** The graph's own number for a symbol of the module. */
  numberOf(symbol: lir.Symbol): number;
}

export function graphOf(fn: lir.Function, names: Names): Graph {
  return new Reader(fn, names).read();
}

/** The latest write to a register. */
interface Write {
  readonly value: Node;
  readonly block: Block;
}

/**
 * A register needs no variable where its value is evident: after a write in the same block, or
 * anywhere that its only write dominates.
 */
class Reader {
  private readonly graph: Graph;
  private readonly slots: readonly Node[];
  private readonly writeCounts: number[];
  private readonly writes: Write[][];
  private readonly variables = new Map<number, number>();
  private block: Block;
  private span: Span | undefined;

  constructor(
    private readonly fn: lir.Function,
    private readonly names: Names,
  ) {
    this.graph = new Graph(fn.parameters);
    this.slots = fn.slots.map((size) => this.graph.slot(size));
    this.block = this.graph.block(fn.span);
    this.writeCounts = new Array<number>(fn.registerCount).fill(0);
    this.writes = this.writeCounts.map(() => []);
  }

  read(): Graph {
    const { fn, graph } = this;
    const originals = this.makeBlocks();
    const count = ({ id }: lir.Register): number =>
      (this.writeCounts[id] = at(this.writeCounts, id) + 1);
    for (const { instructions } of fn.blocks) {
      for (const instruction of instructions) {
        const result = resultOf(instruction);
        if (result) count(result);
      }
    }
    fn.parameters.forEach((parameter, index) => {
      count(parameter);
      this.write(parameter, at(graph.parameters, index));
    });

    for (const block of graph.blocks) {
      const original = originals.get(block);
      if (!original) continue;
      this.block = block;
      for (const instruction of original.instructions) {
        this.span = instruction.span;
        const [value, result] = [this.instruction(instruction), resultOf(instruction)];
        if (result) this.write(result, value);
      }
      block.end(this.exit(original.terminator), block.successors);
    }
    for (const [register, variable] of this.variables) {
      for (const { value, block } of at(this.writes, register)) {
        block.append(graph.set(variable, value));
      }
    }
    resolveVariables(graph);
    return graph;
  }

  private makeBlocks(): Map<Block, lir.Block> {
    const { fn, graph } = this;
    const blocks = fn.blocks.map(() => graph.block());
    link(this.block, at(blocks, 0));
    fn.blocks.forEach(({ terminator }, index) => {
      for (const target of successorsOf(terminator)) link(at(blocks, index), at(blocks, target));
    });
    for (const block of blocks) {
      if (block.successors.length < 2) continue;
      block.successors = block.successors.map((target) => {
        if (target.predecessors.length === 1) return target;
        const edge = graph.block();
        edge.predecessors.push(block);
        edge.successors.push(target);
        target.replacePredecessor(block, edge);
        return edge;
      });
    }
    orderBlocks(graph);
    return new Map(blocks.map((block, index) => [block, at(fn.blocks, index)]));
  }

  private instruction(step: lir.Instruction): Node {
    switch (step.kind) {
      case 'copy':
        return this.operand(step.from);
      case 'unary':
        return this.add(step.operator, step.to, [step.from]);
      case 'binary':
        return this.add(step.operator, step.to, [step.left, step.right], step.signed);
      case 'compare': {
        const { operator, to, left, right, signed } = step;
        if (operator === 'gt') return this.add('lt', to, [right, left], signed);
        if (operator === 'ge') return this.add('le', to, [right, left], signed);
        return this.add(operator, to, [left, right], signed);
      }
      case 'overflows':
        return this.add(
          `${step.operator}-overflows`,
          step.to,
          [step.left, step.right],
          step.signed,
        );
      case 'convert':
        return this.add('convert', step.to, [step.from], step.signed);
      case 'select':
        return this.add('select', step.to, [step.condition, step.ifTrue, step.ifFalse]);
      case 'bitcast':
        return this.add('bitcast', step.to, [step.from]);
      case 'address':
        return this.address(step.of);
      case 'load':
        return this.indexed('load', step.to, step.from.offset, [this.base(step.from)]);
      case 'store':
        return this.indexed('store', null, step.to.offset, [
          this.base(step.to),
          this.operand(step.from),
        ]);
      default: {
        const node = this.effect(step);
        node.step = step;
        return node;
      }
    }
  }

  private effect(
    step: lir.InstructionOf<'move' | 'write' | 'call' | 'allocate' | 'trace' | 'count'>,
  ): Node {
    switch (step.kind) {
      case 'move': {
        const inputs = [this.address(step.to), this.address(step.from), this.operand(step.size)];
        return this.indexed('move', null, 0, inputs);
      }
      case 'write':
        return this.indexed('write', null, 0, [this.address(step.from), this.operand(step.size)]);
      case 'call': {
        const { to, callee, args } = step;
        if (typeof callee !== 'number') {
          return this.add('call-indirect', to, [...args, callee.pointer]);
        }
        const call = this.add('call', to, args);
        call.index = this.names.numberOf({ kind: 'function', index: callee });
        return call;
      }
      case 'allocate':
        return this.add('allocate', step.to, [step.size]);
      case 'trace':
        return this.add('trace', step.to, [step.buffer]);
      case 'count':
        return this.add('count', null, []);
    }
  }

  private exit(step: lir.Terminator): Node {
    const read = step.kind === 'branch' ? step.condition : step.kind === 'return' && step.value;
    const exit = this.graph.node(step.kind, null, read ? [this.operand(read)] : [], step.span);
    exit.step = step;
    return exit;
  }

  private add(
    kind: Kind,
    to: lir.Register | null,
    operands: readonly lir.Operand[],
    signed: boolean = false,
  ): Node {
    const inputs = operands.map((operand) => this.operand(operand));
    const node = this.indexed(kind, to, 0, inputs);
    node.signed = signed;
    return node;
  }

  private indexed(kind: Kind, to: lir.Register | null, index: number, inputs: Node[]): Node {
    return this.block.append(this.graph.indexed(kind, to && to.type, index, inputs, this.span));
  }

  private address(address: lir.Address): Node {
    const base = this.base(address);
    if (address.offset === 0) return base;
    return this.block.append(
      this.graph.indexed('offset', 'i64', address.offset, [base], this.span),
    );
  }

  private base({ base }: lir.Address): Node {
    if (base.kind === 'register') return this.operand(base);
    if (base.kind === 'slot') return at(this.slots, base.index);
    if (base.kind === 'data') return this.graph.datum(at(this.names.data, base.index));
    return this.graph.symbol(this.names.numberOf(base));
  }

  private operand(operand: lir.Operand): Node {
    const { graph, block } = this;
    if (operand.kind !== 'register') return graph.constant(operand);
    const { id, type } = operand;
    const write = at(this.writes, id).at(-1);
    const isOnly = this.writeCounts[id] === 1;
    if (write && (isOnly ? write.block.dominates(block) : write.block === block)) {
      return write.value;
    }
    return block.append(graph.get(cached(this.variables, id, () => graph.variable(type))));
  }

  private write({ id }: lir.Register, value: Node): void {
    present(this.writes[id], 'register').push({ value, block: this.block });
  }
}
