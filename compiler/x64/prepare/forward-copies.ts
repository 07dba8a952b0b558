/**
 * After `%1 = %0`, reads `%0` in place of `%1`; after `%1 = address [slot0]`, uses `[slot0 + 8]` in
 * place of `[%1 + 8]`. Such a *fact* holds until either register is written, and is followed only
 * along a *path*: a run of blocks, each of which can be entered only from the one before.
 */
import { onlyWayInto, type Flow } from '../../lir/flow';
import type {
  Address,
  Instruction,
  InstructionOf,
  Operand,
  Register,
  Terminator,
} from '../../lir/lir';
import { readsOf, resultOf } from '../../lir/operands';
import { at } from '../../support';
import type { ReadCounts } from './read-counts';

export interface Draft {
  instructions: Instruction[];
  terminator: Terminator;
}

interface Fact {
  readonly origin: InstructionOf<'copy' | 'address'>;
  readonly block: number;
  /** The register that `origin` read, and how often it had been written by then. */
  readonly source: Register | null;
  readonly sourceWrites: number;
}

export function forwardCopies(blocks: readonly Draft[], flow: Flow, readCounts: ReadCounts): void {
  const facts = new Facts(blocks.length, readCounts.registerCount);
  for (const index of flow.order) {
    const block = at(blocks, index);
    facts.enter(index, onlyWayInto(index, flow));
    block.instructions = block.instructions.map((original) => {
      const instruction = facts.bearOn(original)
        ? readCounts.replace(original, facts.rewrite(original))
        : original;
      facts.learn(instruction, index);
      return instruction;
    });
    const { terminator } = block;
    if (facts.bearOn(terminator)) {
      block.terminator = readCounts.replace(terminator, facts.rewriteTerminator(terminator));
    }
  }
}

class Facts {
  private readonly facts: (Fact | null)[];
  private readonly writes: number[];
  private readonly path: number[] = [];
  private readonly isOnPath: boolean[];

  constructor(blockCount: number, registerCount: number) {
    this.facts = new Array<Fact | null>(registerCount).fill(null);
    this.writes = new Array<number>(registerCount).fill(0);
    this.isOnPath = new Array<boolean>(blockCount).fill(false);
  }

  enter(block: number, from: number | null): void {
    const { path, isOnPath } = this;
    for (let last = path.at(-1); last !== undefined && last !== from; last = path.at(-1)) {
      isOnPath[last] = false;
      path.pop();
    }
    path.push(block);
    isOnPath[block] = true;
  }

  learn(origin: Instruction, block: number): void {
    const result = resultOf(origin);
    if (!result) return;
    let fact: Fact | null = null;
    if (origin.kind === 'copy' || origin.kind === 'address') {
      const read = origin.kind === 'copy' ? origin.from : origin.of.base;
      const source = read.kind === 'register' ? read : null;
      fact = { origin, block, source, sourceWrites: source ? at(this.writes, source.id) : 0 };
    }
    this.facts[result.id] = fact;
    this.writes[result.id] = at(this.writes, result.id) + 1;
  }

  bearOn(step: Instruction | Terminator): boolean {
    return readsOf(step).some((operand) => this.originOf(operand) !== null);
  }

  rewrite(step: Instruction): Instruction {
    switch (step.kind) {
      case 'copy':
      case 'unary':
      case 'convert':
      case 'bitcast':
        return { ...step, from: this.operand(step.from) };
      case 'binary':
      case 'compare':
      case 'overflows':
        return { ...step, left: this.operand(step.left), right: this.operand(step.right) };
      case 'select': {
        const [ifTrue, ifFalse] = [this.operand(step.ifTrue), this.operand(step.ifFalse)];
        return { ...step, condition: this.operand(step.condition), ifTrue, ifFalse };
      }
      case 'address':
        return { ...step, of: this.address(step.of) };
      case 'load':
        return { ...step, from: this.address(step.from) };
      case 'store':
        return { ...step, to: this.address(step.to), from: this.operand(step.from) };
      case 'move': {
        const size = this.operand(step.size);
        return { ...step, to: this.address(step.to), from: this.address(step.from), size };
      }
      case 'call': {
        const args = step.args.map((arg) => this.operand(arg));
        if (typeof step.callee === 'number') return { ...step, args };
        const callee = { ...step.callee, pointer: this.operand(step.callee.pointer) };
        return { ...step, callee, args };
      }
      case 'trace':
        return { ...step, buffer: this.operand(step.buffer) };
      case 'count':
        return step;
      case 'allocate':
        return { ...step, size: this.operand(step.size) };
      case 'write':
        return { ...step, from: this.address(step.from), size: this.operand(step.size) };
    }
  }

  rewriteTerminator(step: Terminator): Terminator {
    if (step.kind === 'return' && step.value) {
      return { ...step, value: this.operand(step.value) };
    }
    return step.kind === 'branch' ? { ...step, condition: this.operand(step.condition) } : step;
  }

  private operand(operand: Operand): Operand {
    const origin = this.originOf(operand);
    return origin?.kind === 'copy' ? origin.from : operand;
  }

  private address(address: Address): Address {
    const origin = address.base.kind === 'register' ? this.originOf(address.base) : null;
    if (origin?.kind === 'address') {
      if (origin.of.base.kind === 'function') return address;
      const offset = origin.of.offset + address.offset;
      return offset < 2 ** 31 ? { base: origin.of.base, offset } : address;
    }
    return origin?.from.kind === 'register' ? { ...address, base: origin.from } : address;
  }

  private originOf(operand: Operand): Fact['origin'] | null {
    const fact = operand.kind === 'register' ? this.facts[operand.id] : null;
    if (!fact || !this.isOnPath[fact.block]) return null;
    return fact.source && this.writes[fact.source.id] !== fact.sourceWrites ? null : fact.origin;
  }
}
