/** Builds one LIR function, and works out which of its blocks can be reached. */
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { float, int, isFloat, sizeOf } from '../../lir/values';
import { at, present } from '../../support';
import type { Layout } from '../layout';

export type Code = Omit<lir.Function, 'name' | 'origin'>;

/** Where a value is. Only a scalar can be an operand, and only a register among those assigned. */
export type Location = lir.Operand | lir.Address;

export function isAddress(location: Location): location is lir.Address {
  return 'base' in location;
}

export function offsetBy(address: lir.Address, bytes: number): lir.Address {
  return { base: address.base, offset: address.offset + bytes };
}

export function constant(type: lir.ValueType, value: bigint | number): lir.Constant {
  return isFloat(type) ? float(type, Number(value)) : int(type, value);
}

export function word(value: bigint | number): lir.Constant {
  return constant('i64', value);
}

/** Where every value of size zero lives. */
export const NOWHERE: lir.Address = { base: { kind: 'slot', index: 0 }, offset: 0 };

function unreachable(): lir.Terminator {
  return { kind: 'fail', message: 'reached unreachable code\n' };
}

const UNFINISHED = unreachable();

/** Whether each block is in it. */
type BlockSet = readonly boolean[];

interface Draft {
  readonly instructions: lir.Instruction[];
  terminator: lir.Terminator;
  /** Where a decided branch does not go. */
  notTaken: number | null;
}

export class Builder {
  private readonly blocks: Draft[] = [];
  private readonly slots: number[] = [0];
  private registerCount = 0;
  /** In the order in which they were filled, which follows the source. */
  private readonly filled: number[] = [];
  current = this.newBlock();
  /** What is being lowered. Each step is stamped with it. */
  span: Span | undefined = undefined;

  newBlock(): number {
    return this.blocks.push({ instructions: [], terminator: UNFINISHED, notTaken: null }) - 1;
  }

  emit(instruction: lir.Instruction): void {
    instruction.span = this.span;
    at(this.blocks, this.current).instructions.push(instruction);
  }

  /** Ends the current block. Without a `next`, what follows goes to a block that nothing reaches. */
  end(terminator: lir.Terminator, next: number = this.newBlock()): void {
    terminator.span = this.span;
    at(this.blocks, this.current).terminator = terminator;
    this.filled.push(this.current);
    this.current = next;
  }

  endUnreachable(): void {
    this.end(unreachable());
  }

  jump(target: number, next: number): void {
    this.end({ kind: 'jump', target }, next);
  }

  /** Carries on where the condition holds, and goes to `otherwise` where it does not. */
  require(condition: lir.Operand, otherwise: number): void {
    const ifTrue = this.newBlock();
    this.end({ kind: 'branch', condition, ifTrue, ifFalse: otherwise }, ifTrue);
  }

  /** As `require`, for a condition that is already known. */
  requireDecided(holds: boolean, otherwise: number): void {
    const next = this.newBlock();
    at(this.blocks, this.current).notTaken = holds ? otherwise : next;
    this.jump(holds ? next : otherwise, next);
  }

  either(condition: lir.Operand, ifTrue: () => void, ifFalse: () => void): void {
    const [otherwise, end] = [this.newBlock(), this.newBlock()];
    this.require(condition, otherwise);
    ifTrue();
    this.jump(end, otherwise);
    ifFalse();
    this.jump(end, end);
  }

  /** Runs `stop`, which must not come back, where the condition holds. */
  stopIf(condition: lir.Operand, stop: () => void): void {
    const [ifTrue, ifFalse] = [this.newBlock(), this.newBlock()];
    this.end({ kind: 'branch', condition, ifTrue, ifFalse }, ifTrue);
    stop();
    this.end(unreachable(), ifFalse);
  }

  /** Gives a block for branches to share. What `write` puts there must end the run. */
  aside(write: () => void): number {
    const [resumed, block] = [this.current, this.newBlock()];
    this.current = block;
    write();
    this.current = resumed;
    return block;
  }

  register(type: lir.ValueType): lir.Register {
    return { kind: 'register', type, id: this.registerCount++ };
  }

  slot(size: number): lir.Address {
    if (size === 0) return NOWHERE;
    return { base: { kind: 'slot', index: this.slots.push(size) - 1 }, offset: 0 };
  }

  temporary(layout: Layout): lir.Register | lir.Address {
    return layout.scalar ? this.register(layout.scalar) : this.slot(layout.size);
  }

  copy(from: lir.Operand): lir.Register {
    const to = this.register(from.type);
    this.emit({ kind: 'copy', to, from });
    return to;
  }

  binary(
    operator: lir.BinaryOperator,
    left: lir.Operand,
    right: lir.Operand,
    signed: boolean = false,
  ): lir.Register {
    const to = this.register(left.type);
    this.emit({ kind: 'binary', operator, to, left, right, signed });
    return to;
  }

  compare(
    operator: lir.Comparison,
    left: lir.Operand,
    right: lir.Operand,
    signed: boolean = false,
  ): lir.Register {
    const to = this.register('i8');
    this.emit({ kind: 'compare', operator, to, left, right, signed });
    return to;
  }

  convert(from: lir.Operand, type: lir.ValueType, signed: boolean): lir.Operand {
    if (from.type === type) return from;
    const to = this.register(type);
    this.emit({ kind: 'convert', to, from, signed });
    return to;
  }

  pointerTo(of: lir.Address): lir.Register {
    if (of.base.kind === 'register' && of.offset === 0) return of.base;
    const to = this.register('i64');
    this.emit({ kind: 'address', to, of });
    return to;
  }

  target(pointer: lir.Operand): lir.Address {
    return { base: pointer.kind === 'register' ? pointer : this.copy(pointer), offset: 0 };
  }

  /** The address of an element, given the address of the first. */
  element(first: lir.Address, index: lir.Operand, size: number): lir.Address {
    const bytes = size === 1 ? index : this.binary('mul', index, word(size));
    return this.target(this.binary('add', this.pointerTo(first), bytes));
  }

  load(from: Location, type: lir.ValueType): lir.Operand {
    if (!isAddress(from)) return from;
    const to = this.register(type);
    this.emit({ kind: 'load', to, from });
    return to;
  }

  store(to: Location, from: lir.Operand): void {
    if (isAddress(to)) this.emit({ kind: 'store', to, from });
    else if (to.kind === 'register') this.emit({ kind: 'copy', to, from });
    else throw new Error('internal error: a constant cannot be assigned');
  }

  move(to: Location, from: Location, layout: Layout): void {
    if (layout.scalar) return this.store(to, this.load(from, layout.scalar));
    if (layout.size === 0) return;
    const size = word(layout.size);
    this.emit({ kind: 'move', to: this.inMemory(to), from: this.inMemory(from), size });
  }

  bitcast(from: lir.Operand, type: lir.ValueType): lir.Operand {
    if (from.type === type) return from;
    const to = this.register(type);
    this.emit({ kind: 'bitcast', to, from });
    return to;
  }

  /** A value as it is passed: itself, or else its address. */
  pack(value: Location, { passed, scalar }: Layout): lir.Operand {
    if (!passed) return this.pointerTo(this.inMemory(value));
    return this.bitcast(this.load(value, scalar ?? passed), passed);
  }

  unpack(register: lir.Register, { passed, scalar }: Layout): Location {
    if (!passed) return this.target(register);
    return scalar ? this.bitcast(register, scalar) : this.inMemory(register);
  }

  /** An operand is copied to a new slot. */
  inMemory(location: Location): lir.Address {
    if (isAddress(location)) return location;
    const slot = this.slot(sizeOf(location.type));
    this.store(slot, location);
    return slot;
  }

  /** The blocks that can run, and those that could if no branch had been decided. */
  reach(): { emitted: BlockSet; mentioned: BlockSet } {
    const emitted = this.reachable(false);
    const isDecided = this.blocks.some(({ notTaken }) => notTaken !== null);
    return { emitted, mentioned: isDecided ? this.reachable(true) : emitted };
  }

  private reachable(ignoresDecisions: boolean): BlockSet {
    const found = this.blocks.map(() => false);
    const waiting = [0];
    for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
      if (found[index]) continue;
      found[index] = true;
      const { terminator, notTaken } = at(this.blocks, index);
      if (terminator.kind === 'jump') waiting.push(terminator.target);
      if (terminator.kind === 'branch') waiting.push(terminator.ifTrue, terminator.ifFalse);
      if (ignoresDecisions && notTaken !== null) waiting.push(notTaken);
    }
    return found;
  }

  /** Blocks that end the run go last, out of the way of the rest. */
  finish(kept: BlockSet, { parameters, result }: Pick<Code, 'parameters' | 'result'>): Code {
    const goesLast = (block: number): boolean =>
      block > 0 && at(this.blocks, block).terminator.kind === 'fail';
    const filled = this.filled.filter((block) => kept[block]);
    const order = [...filled.filter((block) => !goesLast(block)), ...filled.filter(goesLast)];
    const positions = this.blocks.map((): number | null => null);
    order.forEach((block, position) => (positions[block] = position));
    const blocks = order.map((index) => {
      const { instructions, terminator } = at(this.blocks, index);
      return { instructions, terminator: retargeted(terminator, positions) };
    });
    return { parameters, result, registerCount: this.registerCount, slots: this.slots, blocks };
  }
}

function retargeted(end: lir.Terminator, positions: readonly (number | null)[]): lir.Terminator {
  const moved = (block: number): number => present(positions[block], 'block');
  if (end.kind === 'jump') return { kind: 'jump', target: moved(end.target), span: end.span };
  if (end.kind !== 'branch') return end;
  const { condition, ifTrue, ifFalse, span } = end;
  return { kind: 'branch', condition, ifTrue: moved(ifTrue), ifFalse: moved(ifFalse), span };
}
