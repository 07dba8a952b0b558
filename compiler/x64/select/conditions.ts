/** Selects instructions that test something, and that turn the flags into a value or a jump. */
import type { Comparison, InstructionOf, Operand, Register } from '../../lir/lir';
import { isFloat } from '../../lir/values';
import { immediate, NEGATED, type Condition, type Label } from '../machine';
import { al, cl, rax, sized, xmm15 } from '../registers';
import { machineSize, precisionOf, type Emitter } from './emitter';

/** What the flags must say. Equality of floats takes two: a NaN sets both zero and parity. */
export type Test = Condition | 'float-equal' | 'float-unequal';

type Table<Value> = Readonly<Record<Comparison, Value>>;

const SIGNED: Table<Condition> = { eq: 'e', ne: 'ne', lt: 'l', le: 'le', gt: 'g', ge: 'ge' };
const UNSIGNED: Table<Condition> = { eq: 'e', ne: 'ne', lt: 'b', le: 'be', gt: 'a', ge: 'ae' };
const MIRRORED: Table<Comparison> = { eq: 'eq', ne: 'ne', lt: 'gt', le: 'ge', gt: 'lt', ge: 'le' };

export function selectCompare(code: Emitter, compare: InstructionOf<'compare'>): Test {
  const onFloats = isFloat(compare.left.type);
  // A NaN reads as "below", so floats are compared only by "above". An immediate must come second.
  const shouldMirror = onFloats
    ? compare.operator === 'lt' || compare.operator === 'le'
    : compare.left.kind !== 'register';
  const [operator, left, right] = shouldMirror
    ? [MIRRORED[compare.operator], compare.right, compare.left]
    : [compare.operator, compare.left, compare.right];

  if (onFloats) {
    code.emit(`ucomi${precisionOf(left.type)}`, code.inXmm(left, xmm15), code.sourceOf(right));
    if (operator === 'eq') return 'float-equal';
    return operator === 'ne' ? 'float-unequal' : UNSIGNED[operator];
  }
  const size = machineSize(left.type);
  const second = code.secondOperand(right, size);
  const first =
    second.kind === 'memory' ? code.inGpr(left, size, rax) : code.inPlace(left, size, rax);
  code.emit('cmp', first, second);
  return (compare.signed ? SIGNED : UNSIGNED)[operator];
}

export function testTruth(code: Emitter, value: Operand): Test {
  const place = code.inPlace(value, 1, rax);
  if (place.kind === 'memory') code.emit('cmp', place, immediate(0));
  else code.emit('test', place, place);
  return 'ne';
}

export function setIf(code: Emitter, test: Test, to: Register): void {
  if (test === 'float-equal' || test === 'float-unequal') {
    const isEqual = test === 'float-equal';
    code.emit(isEqual ? 'sete' : 'setne', al);
    code.emit(isEqual ? 'setnp' : 'setp', cl);
    code.emit(isEqual ? 'and' : 'or', al, cl);
    code.write(to, rax);
    return;
  }
  const work = code.gprFor(to);
  code.emit(`set${test}`, sized(work, 1));
  code.write(to, work);
}

export function jumpTo(code: Emitter, target: Label, next: Label | null): void {
  if (target !== next) code.emit('jmp', target);
}

/** `next` is the label that follows, to which no jump is needed. */
export function branchOn(
  code: Emitter,
  test: Test,
  [ifTrue, ifFalse]: readonly [Label, Label],
  next: Label | null,
): void {
  if (test === 'float-equal') {
    branchOn(code, 'float-unequal', [ifFalse, ifTrue], next);
  } else if (test === 'float-unequal') {
    code.emit('jp', ifTrue);
    branchOn(code, 'ne', [ifTrue, ifFalse], next);
  } else if (ifTrue === next) {
    code.emit(`j${NEGATED[test]}`, ifFalse);
  } else {
    code.emit(`j${test}`, ifTrue);
    jumpTo(code, ifFalse, next);
  }
}
