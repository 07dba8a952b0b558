/** Arithmetic, with the checks that stop a program. */
import type { Arithmetic, Bitwise } from '../../core/expressions';
import { rangeOf, type IntType, type Type } from '../../core/types';
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { constant } from './builder';
import type { Frame } from './frame';

/** One operation at one type. */
export interface Site {
  readonly frame: Frame;
  readonly type: Type;
  readonly span: Span;
}

const VERBS = { add: 'add', sub: 'subtract', mul: 'multiply' } as const;

export function arithmetic(
  site: Site,
  operator: Arithmetic | Bitwise,
  left: lir.Operand,
  right: lir.Operand,
): lir.Operand {
  const { frame, span } = site;
  const type = frame.close(site.type);
  if (type.kind !== 'int') return frame.code.binary(operator, left, right);

  switch (operator) {
    case 'add':
    case 'sub':
    case 'mul': {
      const reason = `attempt to ${VERBS[operator]} with overflow`;
      frame.failIf(overflows(site, operator, left, right), span, reason);
      break;
    }
    case 'div':
    case 'rem':
      checkDivision(site, type, operator, left, right);
      break;
    case 'shl':
    case 'shr': {
      // Read as unsigned, a negative amount is too large as well.
      const tooFar = frame.code.compare('gt', right, constant(right.type, type.bits - 1));
      const direction = operator === 'shl' ? 'left' : 'right';
      frame.failIf(tooFar, span, `attempt to shift ${direction} with overflow`);
      return shift(site, operator, left, right);
    }
    default:
      break;
  }
  return frame.code.binary(operator, left, right, type.signed);
}

/** The amount, of any integer type, is known to be below the width. */
export function shift(
  { frame, type }: Site,
  operator: 'shl' | 'shr',
  left: lir.Operand,
  amount: lir.Operand,
): lir.Operand {
  const { code } = frame;
  return code.binary(operator, left, code.convert(amount, left.type, false), frame.isSigned(type));
}

export function overflows(
  { frame, type }: Site,
  operator: keyof typeof VERBS,
  left: lir.Operand,
  right: lir.Operand,
): lir.Operand {
  const to = frame.code.register('i8');
  frame.code.emit({ kind: 'overflows', operator, to, left, right, signed: frame.isSigned(type) });
  return to;
}

export function unary(site: Site, operator: lir.UnaryOperator, from: lir.Operand): lir.Operand {
  const { frame, span } = site;
  const { kind } = frame.close(site.type);
  if (kind === 'bool') return frame.code.binary('xor', from, constant('i8', 1));
  if (kind === 'int' && operator === 'neg') {
    const isLeast = overflows(site, 'sub', constant(from.type, 0), from);
    frame.failIf(isLeast, span, 'attempt to negate with overflow');
  }
  const to = frame.code.register(from.type);
  frame.code.emit({ kind: 'unary', operator, to, from });
  return to;
}

function checkDivision(
  { frame, span }: Site,
  type: IntType,
  operator: 'div' | 'rem',
  left: lir.Operand,
  right: lir.Operand,
): void {
  if (right.kind === 'int' && right.value > 0n) return;
  const equals = (operand: lir.Operand, value: bigint): lir.Operand =>
    frame.code.compare('eq', operand, constant(operand.type, value));
  const attempt = operator === 'div' ? 'attempt to divide' : 'attempt to calculate the remainder';
  const zero = operator === 'div' ? 'by zero' : 'with a divisor of zero';
  frame.failIf(equals(right, 0n), span, `${attempt} ${zero}`);
  if (!type.signed) return;
  const tooLarge = frame.code.binary('and', equals(left, rangeOf(type).min), equals(right, -1n));
  frame.failIf(tooLarge, span, `${attempt} with overflow`);
}
