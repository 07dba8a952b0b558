/** What Core's primitives compute on scalars that are known during compilation. */
import type { Primitive } from './expressions';
import { rangeOf, type IntType, type Type } from './types';

type Scalar = bigint | number;
type Folded = Scalar | 'fault' | 'unknown';

export function foldScalars(operator: Primitive, args: readonly Scalar[], result: Type): Folded {
  const [left, right = left] = args;
  if (left === undefined || right === undefined) return 'unknown';
  const order = compare(operator, left, right);
  if (order !== null) return BigInt(order);
  if (operator === 'convert') return convert(left, result);
  if (typeof left === 'bigint' && typeof right === 'bigint') {
    if (result.kind === 'int') return foldIntegers(operator, left, right, result);
    return operator === 'not' ? 1n - left : foldBits(operator, left, right);
  }
  const exact = foldFloats(operator, Number(left), Number(right));
  return exact === 'unknown' ? exact : convert(exact, result);
}

function compare(operator: Primitive, left: Scalar, right: Scalar): boolean | null {
  if (operator === 'eq') return left === right;
  if (operator === 'ne') return left !== right;
  if (operator === 'lt') return left < right;
  if (operator === 'le') return left <= right;
  if (operator === 'gt') return left > right;
  if (operator === 'ge') return left >= right;
  return null;
}

function wrap(value: bigint, { bits, signed }: IntType): bigint {
  return signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

function convert(value: Scalar, to: Type): Scalar {
  if (to.kind === 'float') {
    if (typeof value === 'bigint') return nearestFloat(value, 1n, to.bits);
    return to.bits === 32 ? Math.fround(value) : value;
  }
  if (to.kind !== 'int') return value;
  if (typeof value === 'bigint') return wrap(value, to);
  const { min, max } = rangeOf(to);
  if (Number.isNaN(value)) return 0n;
  if (value <= min) return min;
  return value >= max ? max : BigInt(Math.trunc(value));
}

/**
 * The float nearest to a fraction, rounded once. The quotient is cut to some 50 bits, the last of
 * which records whether anything was cut; that is exact in a double, and rounds as the whole would.
 * For 64 bits the denominator must be 1.
 */
function nearestFloat(numerator: bigint, denominator: bigint, bits: 32 | 64): number {
  if (bits === 64) return Number(numerator);
  if (numerator < 0n) return -nearestFloat(-numerator, denominator, bits);
  const shift = 50 - (numerator.toString(2).length - denominator.toString(2).length);
  const top = shift > 0 ? numerator << BigInt(shift) : numerator;
  const bottom = shift > 0 ? denominator : denominator << BigInt(-shift);
  const quotient = (top / bottom) | BigInt(top % bottom !== 0n);
  return Math.fround(Number(quotient) * 2 ** -shift);
}

/** The float that a literal spells. Going through 64 bits would round one of 32 twice. */
export function nearestDecimal(digits: string, bits: 32 | 64): number {
  const double = Number(digits);
  if (bits === 64 || double < 1e-50 || double > 1e50) {
    return bits === 64 ? double : Math.fround(double);
  }
  const [mantissa = '', exponent = '0'] = digits.toLowerCase().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const power = BigInt(exponent) - BigInt(fraction.length);
  const numerator = BigInt(whole + fraction);
  return power < 0n
    ? nearestFloat(numerator, 10n ** -power, 32)
    : nearestFloat(numerator * 10n ** power, 1n, 32);
}

function foldIntegers(operator: Primitive, left: bigint, right: bigint, type: IntType): Folded {
  const checked = (exact: bigint): Folded => (wrap(exact, type) === exact ? exact : 'fault');
  if (operator === 'add') return checked(left + right);
  if (operator === 'sub') return checked(left - right);
  if (operator === 'mul') return checked(left * right);
  if (operator === 'neg') return checked(-left);
  if (operator === 'not') return wrap(~left, type);
  if (operator === 'wrappingAdd') return wrap(left + right, type);
  if (operator === 'wrappingSub') return wrap(left - right, type);
  if (operator === 'wrappingMul') return wrap(left * right, type);
  if (operator === 'div' || operator === 'rem') {
    if (right === 0n || checked(left / right) === 'fault') return 'fault';
    return operator === 'div' ? left / right : left % right;
  }
  if (operator === 'shl' || operator === 'shr') {
    if (right < 0n || right >= type.bits) return 'fault';
    return operator === 'shl' ? wrap(left << right, type) : left >> right;
  }
  return foldBits(operator, left, right);
}

function foldBits(operator: Primitive, left: bigint, right: bigint): Folded {
  if (operator === 'and') return left & right;
  if (operator === 'or') return left | right;
  return operator === 'xor' ? left ^ right : 'unknown';
}

function foldFloats(operator: Primitive, left: number, right: number): number | 'unknown' {
  if (operator === 'add') return left + right;
  if (operator === 'sub') return left - right;
  if (operator === 'mul') return left * right;
  if (operator === 'div') return left / right;
  if (operator === 'rem') return left % right;
  return operator === 'neg' ? -left : 'unknown';
}
