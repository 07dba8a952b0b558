/**
 * Removes `i128`, LIR to LIR. Each such register becomes a low and a high `i64`:
 *
 *     %2: i128 = add %0, %1      low = add low0, low1
 *                                carry = lt.u low, low0
 *                                high = high0 + high1 + carry
 *
 * An argument becomes two. A result is stored through an address that is passed first. Operations
 * that need a branch or a loop become calls to `wide-routines.ts`, which are split in their turn.
 */
import { Builder } from '../../lir/builder';
import type {
  Address,
  Comparison,
  Function,
  Instruction,
  InstructionOf,
  Module,
  Operand,
  Register,
  Terminator,
} from '../../lir/lir';
import { int, isFloat } from '../../lir/values';
import { at, cached } from '../../support';
import { WideRoutines, type WideRoutine } from './wide-routines';

const wideTemplates = new WeakMap<object, boolean>();

/** The routines that it needs follow the module's own functions. */
export function splitWideIntegers(module: Module): Module {
  const functions = [...module.functions];
  const routines = new WideRoutines(functions);
  const split: Function[] = [];
  // The list grows while it is walked.
  for (const fn of functions) {
    const check = (): boolean => usesWide(fn, functions);
    const needsSplit =
      !module.unused?.has(split.length) &&
      (fn.template ? cached(wideTemplates, fn.template.key, check) : check());
    split.push(needsSplit ? new Splitter(fn, functions, routines).split() : fn);
  }
  return { ...module, functions: split };
}

function isWide(operand: Operand): boolean {
  return operand.type === 'i128';
}

function returnsWide(
  { callee, to }: InstructionOf<'call'>,
  functions: readonly Function[],
): boolean {
  return (typeof callee === 'number' ? at(functions, callee).result : to?.type) === 'i128';
}

function touchesWide(instruction: Instruction, functions: readonly Function[]): boolean {
  switch (instruction.kind) {
    case 'call':
      return returnsWide(instruction, functions) || instruction.args.some(isWide);
    case 'binary':
    case 'compare':
    case 'overflows':
      return isWide(instruction.left);
    case 'copy':
    case 'unary':
    case 'store':
      return isWide(instruction.from);
    case 'load':
      return isWide(instruction.to);
    case 'convert':
      return isWide(instruction.to) || isWide(instruction.from);
    default:
      return false;
  }
}

function usesWide(fn: Function, functions: readonly Function[]): boolean {
  return (
    fn.result === 'i128' ||
    fn.parameters.some(isWide) ||
    fn.blocks.some((block) => block.instructions.some((step) => touchesWide(step, functions)))
  );
}

type Halves<Half = Operand> = readonly [low: Half, high: Half];

const ZERO = int('i64', 0);

class Splitter {
  private readonly code: Builder;
  private readonly registers = new Map<number, Halves<Register>>();
  private readonly resultAddress: Register | null;
  /** Where callees put their wide results. */
  private resultSlot: Address | null = null;

  constructor(
    private readonly fn: Function,
    private readonly functions: readonly Function[],
    private readonly routines: WideRoutines,
  ) {
    this.code = new Builder(fn);
    this.resultAddress = fn.result === 'i128' ? this.code.register('i64') : null;
  }

  split(): Function {
    const { fn, code, resultAddress } = this;
    const parameters = fn.parameters.flatMap((p) => (isWide(p) ? this.registerHalves(p) : [p]));
    fn.blocks.forEach(({ instructions, terminator }, index) => {
      if (index > 0) code.enter(code.block());
      for (const instruction of instructions) {
        code.span = instruction.span;
        if (touchesWide(instruction, this.functions)) this.instruction(instruction);
        else code.emit(instruction);
      }
      code.span = terminator.span;
      this.terminator(terminator);
    });
    return {
      ...code.finish(fn.name, resultAddress ? null : fn.result, fn.origin),
      parameters: resultAddress ? [resultAddress, ...parameters] : parameters,
      span: fn.span,
    };
  }

  private terminator(terminator: Terminator): void {
    if (terminator.kind === 'return' && terminator.value && this.resultAddress) {
      this.store({ base: this.resultAddress, offset: 0 }, terminator.value);
      this.code.return(null);
    } else {
      this.code.end(terminator);
    }
  }

  private instruction(instruction: Instruction): void {
    const { code } = this;
    switch (instruction.kind) {
      case 'copy':
        return this.assign(instruction.to, this.halves(instruction.from));
      case 'unary': {
        // -x is 0 - x, and its complement is -1 - x.
        const start = int('i64', instruction.operator === 'neg' ? 0 : -1);
        return this.assign(
          instruction.to,
          this.subtract([start, start], this.halves(instruction.from)),
        );
      }
      case 'binary':
        return this.binary(instruction);
      case 'compare': {
        const { operator, to, left, right, signed } = instruction;
        return void code.assign(
          to,
          this.compare(operator, this.halves(left), this.halves(right), signed),
        );
      }
      case 'overflows':
        return this.overflows(instruction);
      case 'convert':
        return this.convert(instruction);
      case 'load':
        return this.load(instruction.to, instruction.from);
      case 'store':
        return this.store(instruction.to, instruction.from);
      case 'call':
        return this.call(instruction);
      default:
        throw new Error(`${instruction.kind} does not apply to i128`);
    }
  }

  private binary({ operator, to, left, right, signed }: InstructionOf<'binary'>): void {
    const { code } = this;
    const [a, b] = [this.halves(left), this.halves(right)];
    const [[aLow, aHigh], [bLow, bHigh]] = [a, b];
    switch (operator) {
      case 'add':
        return this.assign(to, this.add(a, b));
      case 'sub':
        return this.assign(to, this.subtract(a, b));
      case 'and':
      case 'or':
      case 'xor':
        return this.assign(to, [
          code.binary(operator, aLow, bLow),
          code.binary(operator, aHigh, bHigh),
        ]);
      case 'mul': {
        const carried = code.call('i64', this.routines.indexOf('u64.mul_high'), [aLow, bLow]);
        const [aCross, bCross] = [code.binary('mul', aHigh, bLow), code.binary('mul', aLow, bHigh)];
        const high = code.binary('add', carried, code.binary('add', aCross, bCross));
        return this.assign(to, [code.binary('mul', aLow, bLow), high]);
      }
      case 'div':
      case 'rem':
        return this.callRoutine(to, `${prefix(signed)}.${operator}`, left, right);
      case 'shl':
        if (right.kind !== 'int') return this.callRoutine(to, 'u128.shl', left, bLow);
        return this.assign(to, this.shiftLeft(a, Number(right.value & 127n)));
      case 'shr':
        if (right.kind !== 'int') return this.callRoutine(to, `${prefix(signed)}.shr`, left, bLow);
        return this.assign(to, this.shiftRight(a, Number(right.value & 127n), signed));
    }
  }

  private add([aLow, aHigh]: Halves, [bLow, bHigh]: Halves): Halves {
    const { code } = this;
    const low = code.binary('add', aLow, bLow);
    const carry = code.convert('i64', code.compare('lt', low, aLow));
    return [low, code.binary('add', code.binary('add', aHigh, bHigh), carry)];
  }

  private subtract([aLow, aHigh]: Halves, [bLow, bHigh]: Halves): Halves {
    const { code } = this;
    const borrow = code.convert('i64', code.compare('lt', aLow, bLow));
    const high = code.binary('sub', code.binary('sub', aHigh, bHigh), borrow);
    return [code.binary('sub', aLow, bLow), high];
  }

  private shift(operator: 'shl' | 'shr', half: Operand, bits: number, signed = false): Operand {
    return bits === 0 ? half : this.code.binary(operator, half, int('i64', bits), signed);
  }

  private shiftLeft([low, high]: Halves, bits: number): Halves {
    if (bits === 0) return [low, high];
    if (bits >= 64) return [ZERO, this.shift('shl', low, bits - 64)];
    const crossing = this.shift('shr', low, 64 - bits);
    const newHigh = this.code.binary('or', this.shift('shl', high, bits), crossing);
    return [this.shift('shl', low, bits), newHigh];
  }

  private shiftRight([low, high]: Halves, bits: number, signed: boolean): Halves {
    if (bits === 0) return [low, high];
    if (bits >= 64) return this.extend(this.shift('shr', high, bits - 64, signed), signed);
    const crossing = this.shift('shl', high, 64 - bits);
    const newLow = this.code.binary('or', this.shift('shr', low, bits), crossing);
    return [newLow, this.shift('shr', high, bits, signed)];
  }

  private extend(low: Operand, signed: boolean): Halves {
    return [low, signed ? this.shift('shr', low, 63, true) : ZERO];
  }

  private compare(
    operator: Comparison,
    [aLow, aHigh]: Halves,
    [bLow, bHigh]: Halves,
    signed: boolean,
  ): Operand {
    const { code } = this;
    const byLow = code.compare(operator, aLow, bLow);
    if (operator === 'ne') return code.binary('or', byLow, code.compare('ne', aHigh, bHigh));
    const onTie = code.binary('and', byLow, code.compare('eq', aHigh, bHigh));
    if (operator === 'eq') return onTie;
    const strictly = operator === 'lt' || operator === 'le' ? 'lt' : 'gt';
    return code.binary('or', onTie, code.compare(strictly, aHigh, bHigh, signed));
  }

  private overflows({ operator, to, left, right, signed }: InstructionOf<'overflows'>): void {
    const { code } = this;
    if (operator === 'mul') {
      return this.callRoutine(to, `${prefix(signed)}.mul_overflows`, left, right);
    }
    const [a, b] = [this.halves(left), this.halves(right)];
    if (!signed) {
      // A sum that wraps ends up below a, and a difference wraps if a is below b.
      const [x, y] = operator === 'add' ? [this.add(a, b), a] : [a, b];
      return void code.assign(to, this.compare('lt', x, y, false));
    }
    // Only the signs matter. A sum overflows if it differs from both operands, and a difference
    // if a differs from both b and the result.
    const [odd, first, second] =
      operator === 'add' ? [this.add(a, b), a, b] : [a, b, this.subtract(a, b)];
    const differs = (other: Halves): Operand => code.binary('xor', odd[1], other[1]);
    const both = code.binary('and', differs(first), differs(second));
    code.assign(to, code.compare('lt', both, ZERO, true));
  }

  private convert({ to, from, signed }: InstructionOf<'convert'>): void {
    const { code } = this;
    if (isFloat(to.type)) {
      this.callRoutine(to, `${prefix(signed)}.to_${to.type}`, from);
    } else if (isFloat(from.type)) {
      this.callRoutine(to, `${prefix(signed)}.from_f64`, code.convert('f64', from));
    } else if (!isWide(from)) {
      this.assign(to, this.extend(code.convert('i64', from, signed), signed));
    } else if (isWide(to)) {
      this.assign(to, this.halves(from));
    } else {
      code.emit({ kind: 'convert', to, from: this.halves(from)[0], signed });
    }
  }

  private load(to: Register, from: Address): void {
    const [low, high] = this.registerHalves(to);
    this.code.emit({ kind: 'load', to: low, from });
    this.code.emit({ kind: 'load', to: high, from: this.highAddress(from) });
  }

  private store(to: Address, from: Operand): void {
    const [low, high] = this.halves(from);
    this.code.emit({ kind: 'store', to, from: low });
    this.code.emit({ kind: 'store', to: this.highAddress(to), from: high });
  }

  private highAddress(low: Address): Address {
    const offset = low.offset + 8;
    return offset < 2 ** 31 ? { ...low, offset } : { base: this.code.address(low), offset: 8 };
  }

  private callRoutine(to: Register, routine: WideRoutine, ...args: Operand[]): void {
    this.call({ kind: 'call', to, callee: this.routines.indexOf(routine), args });
  }

  private call(call: InstructionOf<'call'>): void {
    const { code } = this;
    const args = call.args.flatMap((arg) => (isWide(arg) ? this.halves(arg) : [arg]));
    if (!returnsWide(call, this.functions)) return code.emit({ ...call, args });
    this.resultSlot ??= code.slot(16);
    code.emit({ ...call, to: null, args: [code.address(this.resultSlot), ...args] });
    if (call.to) this.load(call.to, this.resultSlot);
  }

  /** After a shift by 64, the new high half is the old low one. */
  private assign(to: Register, [newLow, newHigh]: Halves): void {
    const [low, high] = this.registerHalves(to);
    const safeHigh = newHigh === low ? this.code.copy(low) : newHigh;
    this.code.assign(low, newLow);
    this.code.assign(high, safeHigh);
  }

  private halves(operand: Operand): Halves {
    if (operand.kind === 'register') return this.registerHalves(operand);
    const value = BigInt(operand.value);
    return [int('i64', value), int('i64', value >> 64n)];
  }

  private registerHalves({ id }: Register): Halves<Register> {
    return cached(this.registers, id, () => [this.code.register('i64'), this.code.register('i64')]);
  }
}

function prefix(signed: boolean): 'i128' | 'u128' {
  return signed ? 'i128' : 'u128';
}
