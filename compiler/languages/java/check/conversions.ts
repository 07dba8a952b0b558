/**
 * Puts a value to use. This is the one place where casts, boxing and unboxing come from.
 *
 * Every use of a reference is wrapped in a `cast` to the type that its context *needs*; erasure later
 * drops those that the erased types prove. Where a primitive is needed, the reference needs its own
 * static type, is unboxed as that, and is then widened:
 *
 *     long total = counts.get(0);    →    (long) ((Integer) counts.get(0)).intValue()
 */
import type { Context as Use } from '../../../api-erasure';
import { Inference } from '../../../classes/inference';
import { typeFits, type Argument, type Fitting } from '../../../classes/overloads';
import { uncaptured } from '../../../classes/relations';
import type { Expression } from '../../../core/expressions';
import { erasureOf, isObjectLike, isRoot } from '../../../core/subtyping';
import { rangeOf, sameType, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { quoted } from '../symbols/naming';
import { INT, isNumeric, primitiveOf, widens } from '../symbols/primitives';
import { invoke, primitive, UNPLACED } from './build';
import type { Context } from './context';
import { alone, type Operand, type Value } from './operand';

export function cast(
  value: Expression,
  target: Type,
  context: Use,
  span: Span = value.span,
): Expression {
  return {
    kind: 'cast',
    value,
    target,
    context,
    isChecked: false,
    at: UNPLACED,
    type: target,
    span,
  };
}

/** javac does not see that `null` has a type, or that one array type is a subtype of another. */
export function explicitCast(value: Value, target: Type, context: Use, span: Span): Expression {
  const from = erasureOf(value.type);
  const isArrayUpcast = from.kind === 'objectArray' && target.kind === 'objectArray';
  const isNamedNull = from.kind === 'null' && !isRoot(erasureOf(target));
  const isChecked = isNamedNull || (isArrayUpcast && !sameType(from, erasureOf(target)));
  return {
    kind: 'cast',
    value: value.core,
    target,
    context,
    isChecked,
    at: UNPLACED,
    type: target,
    span,
  };
}

export function convertNumber(number: Expression, to: Type): Expression {
  if (number.type === to) return number;
  const passesThroughInt = number.type.kind === 'float' && to.kind === 'int' && to.bits < 32;
  return primitive(
    'convert',
    [passesThroughInt ? convertNumber(number, INT) : number],
    to,
    number.span,
  );
}

export function use(cx: Context, value: Value, needs: Type, context: Use): Expression {
  if (isObjectLike(value.type)) {
    if (!isObjectLike(needs)) return convertNumber(unbox(cx, value, needs, context), needs);
    const isBare = value.core.kind === 'null' || value.core.kind === 'string';
    return isBare ? value.core : cast(typed(value), needs, context, value.span);
  }
  return isObjectLike(needs) ? box(cx, value, needs, context) : convertNumber(value.core, needs);
}

/** For a context that needs nothing in particular. */
export function useAsIs(cx: Context, value: Value, context: Use): Expression {
  return isObjectLike(value.type) ? use(cx, value, cx.library.root(), context) : value.core;
}

function typed({ core, type }: Value): Expression {
  return core.kind === 'local' ? { ...core, type } : core;
}

function box(cx: Context, value: Value, needs: Type, context: Use): Expression {
  const { span, anchor } = value;
  const type = cx.library.unbox(erasureOf(needs)) ?? value.type;
  const valueOf = cx.library.method(cx.library.box(type).class.name, 'valueOf', type);
  const call = invoke(valueOf, [convertNumber(value.core, type)], span, anchor);
  return { kind: 'boxing', direction: 'box', value: call, context, type: call.type, span };
}

function unbox(cx: Context, value: Value, needs: Type, context: Use): Expression {
  const { span, anchor } = value;
  const own = value.unboxesAs ?? value.type;
  const known = cx.library.unbox(own);
  const { type, name, wrapper } = present(primitiveOf(known ?? needs), 'primitive');
  const asOwn = cast(typed(value), own, context, span);
  const boxed = known ? asOwn : cast(asOwn, cx.library.box(type), context);
  const call = invoke(cx.library.method(wrapper, `${name}Value`), [boxed], span, anchor);
  return { kind: 'boxing', direction: 'unbox', value: call, context, type, span };
}

/** Whether the value is a constant that may be assigned to this narrower type. */
export function narrowsTo({ core }: Value, target: Type): boolean {
  if (core.kind !== 'literal' || !widens(core.type, INT)) return false;
  if (target.kind !== 'int' || target.bits >= 32) return false;
  const { min, max } = rangeOf(target);
  return min <= core.value && core.value <= max;
}

export function asArgument(cx: Context, operand: Operand): Argument<Value> {
  if (operand.kind === 'poly') return operand;
  const fits = (target: Type, fitting: Fitting): boolean => {
    if (operand.type === UNIT) return false;
    const wanted = target.kind === 'object' ? cx.library.unboxed(target) : target;
    const isNarrowed = fitting.mode === 'assignment' && narrowsTo(operand, wanted);
    return isNarrowed || typeFits(operand.type, target, fitting);
  };
  return { fit: (target, fitting) => (fits(target, fitting) ? (): Value => operand : null) };
}

/** The operand where it is assigned or returned, which may settle its type. */
export function fitTo(cx: Context, operand: Operand, target: Type): Value {
  const fitting = { inference: new Inference(cx.library), mode: 'assignment' } as const;
  const finish = asArgument(cx, operand).fit(target, fitting);
  return finish ? finish((type) => type) : mismatch(operand.span, alone(operand).type, target);
}

export function mismatch(span: Span, found: Type, target: Type): never {
  const problem =
    isNumeric(found) && isNumeric(target)
      ? `possible lossy conversion from ${quoted(found)} to ${quoted(target)}`
      : `${quoted(uncaptured(found))} cannot be converted to ${quoted(target)}`;
  return invalid(span, `incompatible types: ${problem}`);
}

export function useAs(cx: Context, operand: Operand, target: Type, context: Use): Expression {
  return use(cx, fitTo(cx, operand, target), target, context);
}
