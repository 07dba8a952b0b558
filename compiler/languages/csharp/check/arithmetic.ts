/** The operators that the language has for numbers, `bool` and enums. */
import type { Expression, Primitive } from '../../../core/expressions';
import { foldScalars } from '../../../core/fold';
import { BOOL, sameType, type IntType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { known } from '../symbols/library';
import { DOUBLE, FLOAT, INT, LONG, UINT, ULONG } from '../symbols/primitives';
import { isEnum } from '../symbols/type';
import { invoke, literal, not, number, primitive, zeroOf } from './build';
import { bitsOf, fromBits, underlyingOf } from './casts';
import type { Context } from './context';
import { conversionOf, convertNumber } from './conversions';
import { typeOf, valueOf, type Operand } from './operand';

export const COMPARISONS: Readonly<Record<string, Primitive>> = {
  '==': 'eq',
  '!=': 'ne',
  '<': 'lt',
  '<=': 'le',
  '>': 'gt',
  '>=': 'ge',
};
const BITWISE: Readonly<Record<string, Primitive>> = { '&': 'and', '|': 'or', '^': 'xor' };
const ARITHMETIC = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem' } as const;
const WRAPPING = { add: 'wrappingAdd', sub: 'wrappingSub', mul: 'wrappingMul' } as const;
const INTEGERS = [INT, UINT, LONG, ULONG];
const NUMBERS = [...INTEGERS, FLOAT, DOUBLE];

/** The operands at the first of these types to which they all convert. */
function promoted(types: readonly Type[], operands: readonly Operand[]): Expression[] | null {
  for (const type of types) {
    const conversions = operands.flatMap((operand) => conversionOf(operand, type) ?? []);
    if (conversions.length < operands.length) continue;
    // A `ulong` and a signed integer have no type in common, though both convert to `float`.
    const isMixed = type.kind === 'float' && operands.every((one) => typeOf(one)?.kind === 'int');
    return isMixed ? null : conversions.map((convert) => convert());
  }
  return null;
}

export function isShift(operator: string): boolean {
  return ['<<', '>>', '>>>'].includes(operator);
}

export function builtInBinary(
  cx: Context,
  operator: string,
  left: Operand,
  right: Operand,
  span: Span,
): Expression | null {
  const types = [left, right].flatMap((operand) => typeOf(operand) ?? []);
  if (types.length === 0) return null;
  const enumeration = types.find(isEnum);
  if (enumeration) return onEnums(cx, operator, enumeration, left, right, span);
  if (isShift(operator)) {
    const [[value] = [], [count] = []] = [
      promoted(INTEGERS, [left]) ?? [],
      promoted([INT], [right]) ?? [],
    ];
    return value && count ? shift(operator, value, count, span) : null;
  }
  const [comparison, bitwise] = [COMPARISONS[operator], BITWISE[operator]];
  const isEquality = operator === '==' || operator === '!=';
  const candidates = bitwise ? [...INTEGERS, BOOL] : isEquality ? [...NUMBERS, BOOL] : NUMBERS;
  const [a, b] = promoted(candidates, [left, right]) ?? [];
  if (!a || !b) return null;
  if (comparison) return primitive(comparison, [a, b], BOOL, span);
  if (bitwise) return primitive(bitwise, [a, b], a.type, span);
  return arithmetic(cx, ARITHMETIC[operator as keyof typeof ARITHMETIC], a, b, span);
}

function arithmetic(
  cx: Context,
  operator: (typeof ARITHMETIC)[keyof typeof ARITHMETIC],
  left: Expression,
  right: Expression,
  span: Span,
): Expression {
  const { type } = left;
  if (type.kind !== 'int') return primitive(operator, [left, right], type, span);
  const isDivision = operator === 'div' || operator === 'rem';
  const divisor = isDivision && right.kind === 'literal' ? right.value : null;
  if (left.kind === 'literal' && right.kind === 'literal') {
    if (divisor === 0n) invalid(span, 'division by constant zero');
    const exact = foldScalars(operator, [left.value, right.value], type);
    if (typeof exact !== 'string') return literal(exact, type, span);
    if (operator === 'rem') return zeroOf(type, span);
    if (!cx.isUnchecked) invalid(span, 'this constant expression overflows; use `unchecked`');
    if (isDivision) return left;
  }
  if (!isDivision) return primitive(WRAPPING[operator], [left, right], type, span);
  const isSafe =
    (divisor !== null && divisor !== 0n && divisor !== -1n) || cx.owner === known('Machine');
  if (isSafe) return primitive(operator, [left, right], type, span);
  const checked = known('Machine')
    .methodsNamed(operator === 'div' ? 'Divide' : 'Remainder')
    .find((method) => method.result() === type);
  return checked ? invoke(checked, checked.owner.site(), [], [left, right], span) : left;
}

function shift(operator: string, value: Expression, count: Expression, span: Span): Expression {
  const type = value.type as IntType;
  const masked = primitive('and', [count, number(type.bits - 1, span)], INT, span);
  const within = operator === '>>>' ? (type.bits === 32 ? UINT : ULONG) : type;
  const args = [convertNumber(value, within), masked];
  return convertNumber(primitive(operator === '<<' ? 'shl' : 'shr', args, within, span), type);
}

function onEnums(
  cx: Context,
  operator: string,
  type: Type,
  left: Operand,
  right: Operand,
  span: Span,
): Expression | null {
  const bits = underlyingOf(type);
  const attempt = (first: Type, second: Type, result: Type): Expression | null => {
    const [a, b] = [conversionOf(left, first), conversionOf(right, second)];
    const done =
      a && b && builtInBinary(cx, operator, valueOf(bitsOf(a())), valueOf(bitsOf(b())), span);
    return done && (result === BOOL ? done : fromBits(done, result));
  };
  if (COMPARISONS[operator]) return attempt(type, type, BOOL);
  if (BITWISE[operator]) return attempt(type, type, type);
  if (operator === '+') return attempt(type, bits, type) ?? attempt(bits, type, type);
  if (operator !== '-') return null;
  const areAlike = [left, right].every((one) => sameType(typeOf(one) ?? type, type));
  return areAlike ? attempt(type, type, bits) : attempt(type, bits, type);
}

export function builtInUnary(
  cx: Context,
  operator: string,
  operand: Operand,
  span: Span,
): Expression | null {
  const given = typeOf(operand);
  if (!given) return null;
  if (operator === '~' && isEnum(given)) {
    const [value] = promoted([given], [operand]) ?? [];
    return value
      ? fromBits(primitive('not', [bitsOf(value)], underlyingOf(given), span), given)
      : null;
  }
  const candidates = { '!': [BOOL], '~': INTEGERS, '+': NUMBERS }[operator] ?? [
    INT,
    LONG,
    FLOAT,
    DOUBLE,
  ];
  const [value] = promoted(candidates, [operand]) ?? [];
  if (!value || operator === '+') return value ?? null;
  if (operator === '!') return { ...not(value), span };
  if (operator === '~') return primitive('not', [value], value.type, span);
  if (value.type.kind === 'float') return primitive('neg', [value], value.type, span);
  return arithmetic(cx, 'sub', zeroOf(value.type, span), value, span);
}
