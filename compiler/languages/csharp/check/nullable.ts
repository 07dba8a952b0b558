/** `T?`, which the prelude declares as a flag and a value, in that order. */
import type { Expression } from '../../../core/expressions';
import { BOOL, type Type } from '../../../core/types';
import { rootType } from '../symbols/library';
import { underNullable } from '../symbols/type';
import { isReferenceType, isValueType } from '../types/relations';
import {
  choice,
  every,
  fieldOf,
  primitive,
  record,
  sequence,
  sharingAll,
  truth,
  zeroOf,
} from './build';

export function some(value: Expression, type: Type): Expression {
  return record(type, [truth(true, value.span), value], value.span);
}

export function admitsNull(type: Type): boolean {
  return isReferenceType(type) || underNullable(type) !== null;
}

export function isNotNull(value: Expression): Expression {
  const { type, span } = value;
  if (underNullable(type)) return fieldOf(value, 0);
  if (isValueType(type)) return sequence([value], truth(true, span));
  if (type.kind === 'variable') {
    return { kind: 'instanceOf', value, target: rootType(), type: BOOL, span };
  }
  return primitive('ne', [value, zeroOf(rootType(), span)], BOOL, span);
}

/** The value in a `T?` that is known to have one. Any other value is itself. */
export function unwrapped(value: Expression): Expression {
  return underNullable(value.type) ? fieldOf(value, 1) : value;
}

/** Applies `operate` to what the operands hold, unless one is an empty `T?`. */
export function lifted(
  operands: readonly Expression[],
  ifEmpty: Expression | ((...copies: Expression[]) => Expression),
  operate: (...values: Expression[]) => Expression,
): Expression {
  return sharingAll(operands, (copies) => {
    const otherwise = typeof ifEmpty === 'function' ? ifEmpty(...copies) : ifEmpty;
    const { span } = otherwise;
    const tests = copies.filter(({ type }) => underNullable(type)).map(isNotNull);
    return choice(every(tests, span), operate(...copies.map(unwrapped)), otherwise, span);
  });
}
