/**
 * What LIR's operations on numbers mean, on exact integers and on doubles. An `f32` operation is
 * done on doubles and then rounded: with over twice the precision, that equals rounding once.
 */
import type { BinaryOperator, Comparison, FloatType } from '../lir';

/** The exact result, before it wraps. */
export function integerOperation(operator: BinaryOperator, a: bigint, b: bigint): bigint {
  switch (operator) {
    case 'add':
      return a + b;
    case 'sub':
      return a - b;
    case 'mul':
      return a * b;
    case 'div':
      return a / b;
    case 'rem':
      return a % b;
    case 'and':
      return a & b;
    case 'or':
      return a | b;
    case 'xor':
      return a ^ b;
    case 'shl':
      return a << b;
    case 'shr':
      return a >> b;
  }
}

export function floatOperation(operator: BinaryOperator, a: number, b: number): number {
  switch (operator) {
    case 'add':
      return a + b;
    case 'sub':
      return a - b;
    case 'mul':
      return a * b;
    case 'div':
      return a / b;
    case 'rem':
      return a % b;
    default:
      throw new Error(`${operator} does not apply to floats`);
  }
}

export function holds(comparison: Comparison, a: number, b: number): boolean {
  switch (comparison) {
    case 'eq':
      return a === b;
    case 'ne':
      return a !== b;
    case 'lt':
      return a < b;
    case 'le':
      return a <= b;
    case 'gt':
      return a > b;
    case 'ge':
      return a >= b;
  }
}

export interface Bounds {
  readonly min: bigint;
  readonly max: bigint;
}

export function boundsOf(width: number, signed: boolean): Bounds {
  const limit = 1n << BigInt(signed ? width - 1 : width);
  return { min: signed ? -limit : 0n, max: limit - 1n };
}

export function saturate(value: number, { min, max }: Bounds): bigint {
  if (Number.isNaN(value)) return 0n;
  if (value <= min) return min;
  if (value >= max) return max;
  return BigInt(Math.trunc(value));
}

/**
 * A double that rounds to the same `type` as the integer does. For `f32` the nearest double will
 * not do, since it may be a tie that the integer is not. Dropping bits while remembering in the
 * lowest one that some were set keeps it on the right side.
 */
export function toDouble(value: bigint, type: FloatType): number {
  const nearest = Number(value);
  if (type === 'f64' || Number.isSafeInteger(nearest)) return nearest;
  const dropped = BigInt(value.toString(2).length - 50);
  const kept = value >> dropped;
  const sticky = kept << dropped === value ? 0n : 1n;
  return Number((kept | sticky) << dropped);
}
