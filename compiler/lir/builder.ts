import type { Span } from '../diagnostics/source';
import { at } from '../support';
import type {
  Address,
  BinaryOperator,
  Comparison,
  Function,
  IndirectCallee,
  Instruction,
  Operand,
  Register,
  Terminator,
  UnaryOperator,
  ValueType,
} from './lir';

interface OpenBlock {
  readonly instructions: Instruction[];
  terminator: Terminator | null;
}

/** Writes one function. Methods named after an instruction put its result in a new register. */
export class Builder {
  private registerCount: number;
  private readonly parameters: Register[] = [];
  private readonly slots: number[];
  private current: OpenBlock = { instructions: [], terminator: null };
  private readonly blocks = [this.current];
  /** For a pass that rewrites a step: where that step came from. */
  span: Span | undefined = undefined;

  /** The registers and slots of `original` keep their numbers, for a pass that rewrites it. */
  constructor(original?: Function) {
    this.registerCount = original?.registerCount ?? 0;
    this.slots = [...(original?.slots ?? [])];
  }

  register(type: ValueType): Register {
    return { kind: 'register', type, id: this.registerCount++ };
  }

  parameter(type: ValueType): Register {
    const register = this.register(type);
    this.parameters.push(register);
    return register;
  }

  slot(size: number): Address {
    return { base: { kind: 'slot', index: this.slots.push(size) - 1 }, offset: 0 };
  }

  /** A new block. The first one, number 0, exists from the start. */
  block(): number {
    return this.blocks.push({ instructions: [], terminator: null }) - 1;
  }

  enter(block: number): void {
    this.current = at(this.blocks, block);
  }

  emit(instruction: Instruction): void {
    if (this.span) instruction.span = this.span;
    this.current.instructions.push(instruction);
  }

  end(terminator: Terminator): void {
    if (this.span) terminator.span = this.span;
    this.current.terminator = terminator;
  }

  assign(to: Register, from: Operand): Register {
    return this.define({ kind: 'copy', to, from });
  }

  copy(from: Operand): Register {
    return this.assign(this.register(from.type), from);
  }

  unary(operator: UnaryOperator, from: Operand): Register {
    return this.define({ kind: 'unary', operator, to: this.register(from.type), from });
  }

  binary(operator: BinaryOperator, left: Operand, right: Operand, signed = false): Register {
    const to = this.register(left.type);
    return this.define({ kind: 'binary', operator, to, left, right, signed });
  }

  compare(operator: Comparison, left: Operand, right: Operand, signed = false): Register {
    return this.define({ kind: 'compare', operator, to: this.register('i8'), left, right, signed });
  }

  overflows(
    operator: 'add' | 'sub' | 'mul',
    left: Operand,
    right: Operand,
    signed = false,
  ): Register {
    const to = this.register('i8');
    return this.define({ kind: 'overflows', operator, to, left, right, signed });
  }

  convert(type: ValueType, from: Operand, signed = false): Register {
    return this.define({ kind: 'convert', to: this.register(type), from, signed });
  }

  bitcast(type: ValueType, from: Operand): Register {
    return this.define({ kind: 'bitcast', to: this.register(type), from });
  }

  address(of: Address): Register {
    return this.define({ kind: 'address', to: this.register('i64'), of });
  }

  load(type: ValueType, from: Address): Register {
    return this.define({ kind: 'load', to: this.register(type), from });
  }

  call(type: ValueType, callee: number | IndirectCallee, args: readonly Operand[]): Register {
    const to = this.register(type);
    this.emit({ kind: 'call', to, callee, args });
    return to;
  }

  /** Runs what `body` writes only if the condition holds. The body may end its own last block. */
  when(condition: Operand, body: () => void): void {
    const [ifTrue, after] = [this.block(), this.block()];
    this.end({ kind: 'branch', condition, ifTrue, ifFalse: after });
    this.enter(ifTrue);
    body();
    this.current.terminator ??= { kind: 'jump', target: after };
    this.enter(after);
  }

  repeatWhile(condition: () => Operand, body: () => void): void {
    const head = this.block();
    this.end({ kind: 'jump', target: head });
    this.enter(head);
    this.when(condition(), () => {
      body();
      this.end({ kind: 'jump', target: head });
    });
  }

  return(value: Operand | null): void {
    this.end({ kind: 'return', value });
  }

  finish(name: string, result: ValueType | null, origin: Function['origin'] = 'program'): Function {
    const blocks = this.blocks.map(({ instructions, terminator }, index) => {
      if (!terminator) throw new Error(`block ${index} of ${name} has no terminator`);
      return { instructions, terminator };
    });
    const { parameters, registerCount, slots } = this;
    return { name, origin, parameters, result, registerCount, slots, blocks };
  }

  private define(instruction: Instruction & { readonly to: Register }): Register {
    this.emit(instruction);
    return instruction.to;
  }
}
