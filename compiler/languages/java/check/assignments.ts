/**
 * Assignment, and the operators that read and write at once. On a wrapper, javac spells those out:
 *
 *     box.value += 1    →    box.value = Integer.valueOf(((Integer) box.value).intValue() + 1)
 *
 * For `box.value++` it first reads the old value once more, and casts that too, even if it is unused.
 */
import type { Expression } from '../../../core/expressions';
import { erasureOf, isObjectLike } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { INT, isNumeric } from '../symbols/primitives';
import { cannotFind } from '../symbols/unit';
import type * as ast from '../syntax/ast';
import { literal, sequence, sharing, sharingAll } from './build';
import type { Context } from './context';
import { convertNumber, fitTo, mismatch, use } from './conversions';
import { checkOperand, checkValue } from './expressions';
import { meaningOf, valueOfMeaning, type Location } from './names';
import { valueOf, type Value } from './operand';
import { badOperands, calculate, isConcatenation } from './operators';
import { concatenate } from './strings';
import { canCast } from './type-tests';

function locationOf(cx: Context, node: ast.Expression): Location {
  if (node.kind === 'parenthesised') return locationOf(cx, node.inner);
  const meaning = meaningOf(cx, node);
  if (meaning.kind === 'value') invalid(node.span, 'unexpected type: a variable is required here');
  if (meaning.kind !== 'location') return cannotFind('variable', meaning.path);
  if (meaning.readOnly) invalid(node.span, meaning.readOnly);
  return meaning;
}

export function checkAssignment(cx: Context, node: ast.ExpressionOf<'assign'>): Value {
  const target = locationOf(cx, node.target);
  if (node.operator) return checkCompound(cx, node, node.operator, target);
  const value = fitTo(cx, checkOperand(cx, node.value), target.type);
  const stored = use(cx, value, target.declared, target.use);
  return {
    ...valueOf(
      target.store(target.operands, stored, true),
      node,
      cx.relations.capture(target.type),
    ),
    effect: target.store(target.operands, stored, false),
    unboxesAs: erasureOf(target.declared),
  };
}

function checkCompound(
  cx: Context,
  node: ast.ExpressionOf<'assign'>,
  operator: ast.Arithmetic,
  target: Location,
): Value {
  const right = checkValue(cx, node.value);
  return update(cx, node, target, (old) => {
    const result = isConcatenation(cx, operator, old, right)
      ? concatenate(cx, { ...old, type: erasureOf(target.declared) }, right, node)
      : calculate(cx, operator, unboxed(cx, old), right, node);
    if (!canCast(cx, result.type, target.type)) mismatch(node.value.span, result.type, target.type);
    return result;
  });
}

export function checkStep(cx: Context, node: ast.ExpressionOf<'step'>): Value {
  const { operator } = node;
  return update(cx, node, locationOf(cx, node.target), (old) => {
    if (!isNumeric(cx.library.unboxed(old.type))) {
      badOperands(operator + operator, node.anchor, old);
    }
    return calculate(
      cx,
      operator,
      unboxed(cx, old),
      valueOf(literal(1n, INT, node.span), node),
      node,
    );
  });
}

function unboxed(cx: Context, value: Value): Value {
  const type = cx.library.unbox(value.type);
  return type ? valueOf(use(cx, value, type, 'update'), value) : value;
}

/** Finds the location once, and stores what `compute` makes of its value. */
function update(
  cx: Context,
  node: ast.ExpressionOf<'assign' | 'step'>,
  target: Location,
  compute: (old: Value) => Value,
): Value {
  const { type } = target;
  const isBoxed = cx.library.unbox(type) !== null;
  const yieldsOld = node.kind === 'step' && !node.isPrefix;
  if (isBoxed) cx.owner.unit.updates.add(node);

  const spell = (isUsed: boolean): Expression =>
    sharingAll(target.operands, (operands) => {
      const load = (): Value => valueOfMeaning(cx, { ...target, operands }, node.target);
      const store = (value: Expression): Expression => target.store(operands, value, false);
      const result = narrowed(cx, compute(load()), type);
      if (yieldsOld && (isUsed || isBoxed)) {
        return sharing(
          'old',
          use(cx, load(), type, 'update'),
          (old) => sequence([store(result)], old),
          type,
        );
      }
      return isUsed
        ? sharing('new', result, (copy) => sequence([store(copy)], copy), type)
        : store(result);
    });
  return { ...valueOf(spell(true), node, type), effect: spell(false) };
}

function narrowed(cx: Context, result: Value, type: Type): Expression {
  if (isObjectLike(result.type)) return result.core;
  const number = convertNumber(result.core, cx.library.unboxed(type));
  return use(cx, valueOf(number, result), type, 'update');
}
