/** Selects instructions for arithmetic. x86-64 overwrites its left operand; LIR does not. */
import type { BinaryOperator, InstructionOf, Operand, Register } from '../../lir/lir';
import { float, isFloat, widthOf } from '../../lir/values';
import { immediate, type Condition } from '../machine';
import { cl, rax, rcx, sized, xmm0, xmm1, xmm14, xmm15 } from '../registers';
import { RUNTIME } from '../runtime/interface';
import { selectDivision } from './division';
import { machineSize, moveSize, precisionOf, type Emitter } from './emitter';

const COMMUTATIVE = new Set<BinaryOperator>(['add', 'mul', 'and', 'or', 'xor']);

export function selectUnary(code: Emitter, { operator, to, from }: InstructionOf<'unary'>): void {
  if (operator === 'sqrt') {
    const work = code.xmmFor(to);
    code.emit(`sqrt${precisionOf(to.type)}`, work, code.sourceOf(from));
    code.write(to, work);
  } else if (isFloat(to.type)) {
    const work = code.xmmFor(to);
    code.read(work, from);
    code.read(xmm14, float(to.type, -0));
    code.emit('xorps', work, xmm14);
    code.write(to, work);
  } else {
    const work = code.gprFor(to);
    code.read(work, from);
    code.emit(operator, sized(work, machineSize(to.type)));
    code.write(to, work);
  }
}

export function selectBinary(code: Emitter, instruction: InstructionOf<'binary'>): void {
  const { operator, to } = instruction;
  if (isFloat(to.type)) return floatBinary(code, instruction);
  switch (operator) {
    case 'div':
    case 'rem':
      return selectDivision(code, instruction);
    case 'shl':
    case 'shr':
      return shift(code, instruction);
    case 'mul':
      return inPlace(code, 'imul', to, instruction, moveSize(to.type));
    default:
      return inPlace(code, operator, to, instruction, machineSize(to.type));
  }
}

/** Does the operation, keeping its result if there is a `to`. Returns the flag for overflow. */
export function selectChecked(
  code: Emitter,
  check: InstructionOf<'overflows'>,
  to: Register | null,
): Condition {
  const { operator, left, right, signed } = check;
  const size = machineSize(left.type);
  if (operator !== 'mul') {
    inPlace(code, operator, to, check, size);
    return signed ? 'o' : 'c';
  }
  if (signed && size > 1) {
    inPlace(code, 'imul', to, check, size);
  } else {
    code.read(rax, left);
    code.emit(signed ? 'imul' : 'mul', code.inPlace(right, size, rcx));
    if (to) code.write(to, rax);
  }
  return 'o';
}

type TwoOperands = InstructionOf<'binary' | 'overflows'>;

function sharesHome(code: Emitter, to: Register | null, operand: Operand): boolean {
  return to !== null && code.homeOf(to) === code.homeOf(operand);
}

/** Swaps the operands where that saves a move. */
function ordered(code: Emitter, to: Register | null, step: TwoOperands): [Operand, Operand] {
  const { operator, left, right } = step;
  const isBetter = left.kind !== 'register' || sharesHome(code, to, right);
  return isBetter && COMMUTATIVE.has(operator) ? [right, left] : [left, right];
}

/** Whether putting `left` in the home of `to` would destroy `right`. */
function clobbers(code: Emitter, to: Register, left: Operand, right: Operand): boolean {
  return sharesHome(code, to, right) && !sharesHome(code, to, left);
}

function inPlace(
  code: Emitter,
  mnemonic: 'add' | 'sub' | 'and' | 'or' | 'xor' | 'imul',
  to: Register | null,
  step: TwoOperands,
  size: 1 | 2 | 4 | 8,
): void {
  const [left, right] = ordered(code, to, step);
  const work = to && !clobbers(code, to, left, right) ? code.gprFor(to) : rax;
  const source = code.secondOperand(right, size);
  if (mnemonic === 'imul' && source.kind === 'immediate') {
    code.emit('imul', sized(work, size), code.inPlace(left, size, work), source);
  } else {
    code.read(work, left);
    code.emit(mnemonic, sized(work, size), source);
  }
  if (to) code.write(to, work);
}

function shift(
  code: Emitter,
  { operator, to, left, right, signed }: InstructionOf<'binary'>,
): void {
  const mask = BigInt(widthOf(to.type) - 1);
  const amount = right.kind === 'int' ? immediate(Number(right.value & mask)) : cl;
  if (amount === cl) code.read(rcx, right);
  const work = code.gprFor(to);
  code.read(work, left);
  const mnemonic = operator === 'shl' ? 'shl' : signed ? 'sar' : 'shr';
  code.emit(mnemonic, sized(work, machineSize(to.type)), amount);
  code.write(to, work);
}

function floatBinary(code: Emitter, instruction: InstructionOf<'binary'>): void {
  const { operator, to } = instruction;
  if (operator === 'rem') return floatRemainder(code, instruction);
  if (operator !== 'add' && operator !== 'sub' && operator !== 'mul' && operator !== 'div') {
    throw new Error(`${operator} does not apply to floats`);
  }
  const [left, right] = ordered(code, to, instruction);
  const work = clobbers(code, to, left, right) ? xmm15 : code.xmmFor(to);
  code.read(work, left);
  code.emit(`${operator}${precisionOf(to.type)}`, work, code.sourceOf(right));
  code.write(to, work);
}

/** A remainder is exact, so that of two `f32` loses nothing by going through `f64`. */
function floatRemainder(code: Emitter, { to, left, right }: InstructionOf<'binary'>): void {
  const isSingle = to.type === 'f32';
  code.read(xmm15, right);
  code.read(xmm0, left);
  if (isSingle) code.emit('cvtss2sd', xmm0, xmm0);
  code.emit(isSingle ? 'cvtss2sd' : 'movaps', xmm1, xmm15);
  code.emit('call', RUNTIME.remainder);
  if (isSingle) code.emit('cvtsd2ss', xmm0, xmm0);
  code.write(to, xmm0);
}
