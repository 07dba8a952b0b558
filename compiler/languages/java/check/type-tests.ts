/** Casts that are written, and `instanceof`. */
import { isCastable, isCheckable } from '../../../classes/casts';
import type { Expression, Local } from '../../../core/expressions';
import { boundOf, erasureOf, isObjectLike } from '../../../core/subtyping';
import { BOOL, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { quoted } from '../symbols/naming';
import { isNumeric } from '../symbols/primitives';
import { resolveReference, resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { declare, guard, literal, sequence, sharing } from './build';
import type { Context } from './context';
import { cast, explicitCast, mismatch, use, useAsIs } from './conversions';
import { checkValue } from './expressions';
import { valueOf, type Value } from './operand';

export function canCast({ relations, library }: Context, from: Type, to: Type): boolean {
  if (from === UNIT) return false;
  if (isObjectLike(from) && isObjectLike(to)) return isCastable(relations, from, to);
  if (!isObjectLike(from) && !isObjectLike(to)) {
    return from === to || (isNumeric(from) && isNumeric(to));
  }
  const source = boundOf(from);
  const isDowncast = !isObjectLike(to) && relations.isSubtype(library.box(to), source);
  return isDowncast || relations.looseConversion(source, to) !== null;
}

export function checkCast(cx: Context, node: ast.ExpressionOf<'cast'>): Value {
  const type = resolveType(cx.scope, node.type);
  const value = checkValue(cx, node.value);
  if (!canCast(cx, value.type, type)) mismatch(node.value.span, value.type, type);
  if (value.core.kind === 'string' && cx.library.isString(type)) return valueOf(value.core, node);
  if (!isObjectLike(type)) return valueOf(use(cx, value, type, 'operand'), node);

  const reference = isObjectLike(value.type)
    ? value
    : valueOf(use(cx, value, type, 'operand'), value);
  return valueOf(
    explicitCast(reference, type, 'written', node.span),
    node,
    cx.relations.capture(type),
  );
}

export function checkInstanceOf(cx: Context, node: ast.ExpressionOf<'instanceOf'>): Value {
  const { span, binding } = node;
  const value = checkValue(cx, node.value);
  const target = resolveReference(cx.scope, node.type);
  if (!isObjectLike(value.type)) {
    invalid(node.value.span, `unexpected type: required a reference, found ${quoted(value.type)}`);
  }
  if (!canCast(cx, value.type, target)) mismatch(node.value.span, value.type, target);
  if (!isCheckable(cx.relations, value.type, target)) {
    invalid(node.type.span, `${quoted(value.type)} cannot be safely cast to ${quoted(target)}`);
  }
  const subject = useAsIs(cx, value, 'test');
  const test = (tested: Expression): Expression => ({
    kind: 'instanceOf',
    value: tested,
    target,
    type: BOOL,
    span,
  });
  if (!binding) return valueOf(test(subject), node);

  if (cx.relations.isSubtype(value.type, target)) {
    invalid(
      span,
      `expression type ${quoted(value.type)} is a subtype of pattern type ${quoted(target)}`,
    );
  }
  cx.requireUndeclared(binding.name);
  const local: Local = { name: binding.name.text, type: target, mutable: !binding.isFinal };
  const bind = (tested: Expression): Expression => ({
    kind: 'logical',
    operator: 'and',
    left: test(tested),
    right: sequence(
      [declare(local, cast(tested, target, 'written', span), span)],
      guard(literal(1n, BOOL, span)),
    ),
    type: BOOL,
    span,
  });
  return {
    ...valueOf(sharing('subject', subject, bind, erasedTypeOf(cx, value)), node),
    whenTrue: [{ name: binding.name, local, isAssignable: !binding.isFinal }],
  };
}

/** What the bytecode knows of a value that has not been cast. */
function erasedTypeOf(cx: Context, { core, type }: Value): Type {
  if (core.kind === 'invoke') return erasureOf(core.method.signature().result);
  if (core.kind === 'member') return erasureOf(core.field.type);
  return type.kind === 'null' || core.kind === 'sequence' ? cx.library.root() : erasureOf(type);
}
