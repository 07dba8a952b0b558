/** `?:`, `??` and `?.`. */
import type { Expression } from '../../../core/expressions';
import { UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { quoted } from '../symbols/naming';
import { nullableOf, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { isValueType } from '../types/relations';
import { choice, isConstant, sharing, when, zeroOf } from './build';
import type { Context } from './context';
import { commonTypeOf, conversionOf, convert, describe } from './conversions';
import { checkArm, checkCondition, checkOperand, checkValue } from './expressions';
import { admitsNull, isNotNull, some, unwrapped } from './nullable';
import {
  alone,
  isNull,
  naturalOf,
  typeOf,
  valueOf,
  type Operand,
  type Untyped,
  type Value,
} from './operand';
import { Spills } from './places';

/** Has the type that its arms have in common, or failing that, any to which they all convert. */
export function branching(
  what: string,
  span: Span,
  arms: readonly Operand[],
  natural: Type | null,
  build: (values: readonly Expression[], type: Type) => Expression,
): Untyped {
  const convertTo: Untyped['convert'] = (type) => {
    const conversions = arms.flatMap((arm) => conversionOf(arm, type) ?? []);
    if (conversions.length < arms.length) return null;
    return () =>
      build(
        conversions.map((one) => one()),
        type,
      );
  };
  const conversion = natural && convertTo(natural);
  return {
    kind: 'untyped',
    what,
    span,
    convert: convertTo,
    natural: conversion && valueOf(conversion()),
  };
}

export function checkConditional(cx: Context, node: ast.ExpressionOf<'conditional'>): Operand {
  const { span } = node;
  const test = checkCondition(cx, node.condition);
  const arms = [checkArm(cx, node.ifTrue), checkArm(cx, node.ifFalse)];
  const fitsBoth = (type: Type | null): boolean =>
    type !== null && arms.every((arm) => conversionOf(arm, type));
  const [only, other] = arms.map(typeOf).filter(fitsBoth);
  const natural = other ? commonTypeOf(arms) : (only ?? null);
  return branching('this `?:`', span, arms, natural, (values, type) => {
    const [ifTrue, ifFalse] = [at(values, 0), at(values, 1)];
    if (test.kind === 'literal' && values.every(isConstant)) return test.value ? ifTrue : ifFalse;
    return { ...choice(test, ifTrue, ifFalse, span), type };
  });
}

function requireNullable({ type, span }: Expression, operator: string): void {
  if (isValueType(type) && !underNullable(type)) {
    invalid(span, `the operator \`${operator}\` cannot be applied to ${quoted(type)}`);
  }
}

export function checkCoalescing(left: Operand, right: Operand, span: Span): Expression {
  if (isNull(left)) return alone(right).core;
  const { core } = alone(left);
  requireNullable(core, '??');
  const [inner, other] = [underNullable(core.type) ?? core.type, typeOf(right)];
  const type =
    [inner, core.type].find((one) => conversionOf(right, one)) ??
    (other && conversionOf(valueOf(unwrapped(core)), other) ? other : null);
  if (!type) {
    return invalid(
      span,
      `the operator \`??\` cannot be applied to ${describe(left)} and ${describe(right)}`,
    );
  }
  return sharing('left', core, (copy) =>
    choice(isNotNull(copy), convert(valueOf(unwrapped(copy)), type), convert(right, type), span),
  );
}

export function checkIfNotNull(cx: Context, node: ast.ExpressionOf<'ifNotNull'>): Value {
  const { span } = node;
  const subject = checkValue(cx, node.subject);
  requireNullable(subject.core, '?.');
  const spills = new Spills();
  // A variable of type `T` may hold a struct, which a call must change in place.
  const isInPlace = subject.isVariable === true && subject.core.type.kind === 'variable';
  const kept = isInPlace ? spills.place(subject.core) : spills.value(subject.core);
  const receiver = isInPlace ? { ...subject, core: kept } : valueOf(unwrapped(kept));
  const operand = checkOperand({ ...cx, receiver }, node.rest);
  const rest = (naturalOf(operand) ?? alone(operand)).core;
  // Of a type that may not admit null, the result is good only for dropping.
  if (rest.type === UNIT || (!admitsNull(rest.type) && !isValueType(rest.type))) {
    return valueOf(spills.before(when(isNotNull(kept), [rest])));
  }
  const type = admitsNull(rest.type) ? rest.type : nullableOf(rest.type);
  const found = type === rest.type ? rest : some(rest, type);
  return valueOf(spills.before(choice(isNotNull(kept), found, zeroOf(type, span), span)));
}
