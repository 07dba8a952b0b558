/** Shorthands for the Core that C#'s constructs become. */
import { declare, literal, primitive, read, sequence } from '../../../classes/build';
import type { Expression, ExpressionOf, Local } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { seenFrom } from '../../../core/subtyping';
import {
  BOOL,
  elementOf,
  fieldTypes,
  isScalar,
  NEVER,
  reference,
  substitute,
  substitution,
  type ObjectType,
  type Type,
} from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { knownMethod, stringType } from '../symbols/library';
import { INT } from '../symbols/primitives';
import { isEnum } from '../symbols/type';

export * from '../../../classes/build';

export function truth(value: boolean, span: Span): Expression {
  return literal(BigInt(value), BOOL, span);
}

export function number(value: number, span: Span): Expression {
  return literal(BigInt(value), INT, span);
}

export function text(value: string, span: Span): Expression {
  return { kind: 'string', value, type: stringType(), span };
}

export function record(type: Type, fields: readonly Expression[], span: Span): Expression {
  return { kind: 'construct', variant: 0, fields, type, span };
}

export function zeroOf(type: Type, span: Span): Expression {
  if (isScalar(type)) return literal(type.kind === 'float' ? 0 : 0n, type, span);
  if (isEnum(type)) return record(type, [zeroOf(at(fieldTypes(type, 0), 0), span)], span);
  const isReference = type.kind === 'object' || type.kind === 'objectArray';
  return { kind: isReference ? 'null' : 'zero', type, span };
}

/** A constant is a literal, a string, a null, or an enum that wraps a literal. */
export function isConstant(core: Expression): boolean {
  if (core.kind === 'construct') return isEnum(core.type) && core.fields.every(isConstant);
  return core.kind === 'literal' || core.kind === 'string' || core.kind === 'null';
}

export function fieldOf(base: Expression, index: number, span: Span = base.span): Expression {
  if (base.kind === 'construct' && isConstant(base)) return at(base.fields, index);
  if (base.kind === 'sequence') return sequence(base.effects, fieldOf(base.result, index, span));
  return { kind: 'field', base, index, type: at(fieldTypes(base.type, 0), index), span };
}

export function member(
  object: Expression | null,
  field: ObjectField,
  site: ObjectType,
  span: Span,
): ExpressionOf<'member'> {
  const type = seenFrom(site, field.type);
  return { kind: 'member', object, field, site, value: null, at: span, type, span };
}

export function dereference(pointer: Expression): Expression {
  return { kind: 'dereference', pointer, type: elementOf(pointer.type), span: pointer.span };
}

export function not(operand: Expression): Expression {
  return primitive('not', [operand], BOOL, operand.span);
}

export function logical(operator: 'and' | 'or', left: Expression, right: Expression): Expression {
  const { span } = left;
  if (left.kind === 'literal' && right.kind === 'literal') {
    return primitive(operator, [left, right], BOOL, span);
  }
  return { kind: 'logical', operator, left, right, type: BOOL, span };
}

export function every(tests: readonly Expression[], span: Span): Expression {
  return tests.length > 0
    ? tests.reduce((all, one) => logical('and', all, one))
    : truth(true, span);
}

/** Any value as a reference of this type: a box, if it takes one. */
export function toObject(value: Expression, type: Type): Expression {
  if (value.type.kind === 'object' || value.type.kind === 'objectArray') return value;
  return { kind: 'toObject', value, type, span: value.span };
}

export function fromObject(value: Expression, type: Type, span: Span): Expression {
  if (type.kind !== 'object' && type.kind !== 'objectArray') {
    return { kind: 'fromObject', value, at: span, type, span };
  }
  return {
    kind: 'cast',
    value,
    target: type,
    context: 'written',
    isChecked: true,
    at: span,
    type,
    span,
  };
}

/** The same reference, at a type above its own. */
export function upcast(value: Expression, type: Type): Expression {
  if (value.kind === 'null') return { ...value, type };
  const { span } = value;
  return {
    kind: 'cast',
    value,
    target: type,
    context: 'written',
    isChecked: false,
    at: span,
    type,
    span,
  };
}

/** Evaluates `value` into a temporary that `use` may change. */
export function temporary(value: Expression, use: (place: Expression) => Expression): Expression {
  const local: Local = { name: 'temporary', type: value.type, mutable: true };
  return sequence([declare(local, value, value.span)], use(read(local, value.span)));
}

/** Here and in `places.ts`, a place may stand at the end of a `sequence` that prepares it. */
export function borrow(place: Expression): Expression {
  if (place.kind === 'sequence') return sequence(place.effects, borrow(place.result));
  const type = reference(place.type, true);
  return { kind: 'borrow', place, forever: false, type, span: place.span };
}

/** Runs just this method. */
export function invoke(
  method: Method,
  site: ObjectType,
  typeArgs: readonly Type[],
  args: readonly Expression[],
  span: Span,
): ExpressionOf<'invoke'> {
  const { typeParameters, result } = method.signature();
  const type = substitute(result, substitution(typeParameters, [...site.args, ...typeArgs]));
  return { kind: 'invoke', method, isVirtual: false, site, typeArgs, args, at: span, type, span };
}

/** A static method of the prelude's `Machine`. */
export function machine(
  name: string,
  args: readonly Expression[],
  span: Span,
  typeArgs: readonly Type[] = [],
): Expression {
  const method = knownMethod('Machine', name);
  return invoke(method, method.owner.site(), typeArgs, args, span);
}

export function raise(exception: Expression, type: Type, span: Span): Expression {
  const value: Expression = { kind: 'throw', value: exception, at: span, type: NEVER, span };
  return { kind: 'absurd', value, type, span };
}

export function returning(value: Expression, span: Span): Expression {
  return { kind: 'return', value, type: NEVER, span };
}
