/** `=`, compound assignments, `++` and `--`. */
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { quoted } from '../symbols/naming';
import { isNumeric } from '../symbols/primitives';
import { underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { isValueType } from '../types/relations';
import { isShift } from './arithmetic';
import { block, number, sequence, sharing } from './build';
import { cast, underlyingOf } from './casts';
import { checkCoalescing } from './conditionals';
import { isInitialising, type Context } from './context';
import { conversionOf, convert } from './conversions';
import { deconstruct, isDiscard } from './deconstruction';
import { checkArm, checkMeaning, checkOperand, checkValue } from './expressions';
import { fieldAccess, isSelf, type Meaning } from './names';
import { valueOf, type Operand, type Untyped, type Value } from './operand';
import { binary, unary } from './operators';
import { Spills, store } from './places';
import { callAccessor, spilled, typeOfProperty, type PropertyAccess } from './properties';

/** A variable, a property or an indexer, on the left of an assignment. */
export interface Slot {
  readonly type: Type;
  get(): Expression;
  set(value: Expression): Expression;
}

export function requireVariable(meaning: Meaning, span: Span): Value {
  if (meaning.kind !== 'value' || !meaning.isVariable) {
    return invalid(span, 'this is not a variable, so it cannot be assigned or passed by reference');
  }
  if (meaning.readOnlyAs) invalid(span, `this cannot be changed: it is ${meaning.readOnlyAs}`);
  return meaning;
}

/** With `spills`, its operands are evaluated there. `isNew` holds in an object initialiser. */
export function slotOf(
  cx: Context,
  meaning: Meaning,
  span: Span,
  spills: Spills | null,
  isNew: boolean = false,
): Slot {
  if (meaning.kind === 'property') return propertySlot(cx, meaning, spills, isNew);
  const { core } = requireVariable(meaning, span);
  const place = spills?.place(core) ?? core;
  return { type: core.type, get: () => place, set: (value) => store(place, value) };
}

function propertySlot(
  cx: Context,
  given: PropertyAccess,
  spills: Spills | null,
  isNew: boolean,
): Slot {
  const { property, receiver, site, target, span } = given;
  const isUnderConstruction =
    isInitialising(cx, property.isStatic) &&
    (!receiver || isSelf(cx, receiver) || target.isBase === true);
  const storage = property.syntax.setter ? null : property.storage();
  if (storage && isUnderConstruction && property.owner === cx.owner) {
    return slotOf(cx, fieldAccess(cx, { member: storage, site }, target, span), span, spills);
  }
  if (property.syntax.isInitOnly && !isNew && !isUnderConstruction) {
    invalid(
      span,
      `\`${property.name}\` is init-only, and can be set only while its object is made`,
    );
  }
  if (receiver && isValueType(receiver.core.type) && property.syntax.setter) {
    requireVariable(receiver, span);
  }
  const access = spills ? spilled(given, spills) : given;
  return {
    type: typeOfProperty(access),
    get: () => callAccessor(cx, access, null),
    set: (value) => callAccessor(cx, access, value),
  };
}

/** The assignment as an expression, and the simpler code for where it is a statement. */
function storing(slot: Slot, value: Expression, spills: Spills): Value {
  const core = sharing('value', value, (copy) => sequence([slot.set(copy)], copy));
  return { kind: 'value', core: spills.before(core), effect: spills.before(slot.set(value)) };
}

export function checkAssignment(cx: Context, node: ast.ExpressionOf<'assign'>): Value {
  const { operator, target, span } = node;
  if (!operator && target.kind === 'tuple') {
    return valueOf(
      block(
        deconstruct(cx, target, () => checkOperand(cx, node.value)),
        span,
      ),
    );
  }
  if (!operator && isDiscard(cx, target)) return valueOf(checkValue(cx, node.value).core);
  const meaning = checkMeaning(cx, target);
  const spills = new Spills();
  const slot = slotOf(cx, meaning, target.span, spills);
  if (operator === '??') return coalescing(slot, checkArm(cx, node.value), spills, span);
  const right = checkOperand(cx, node.value);
  if (operator) return storing(slot, compound(cx, slot, operator, right, span), spills);
  const value = convert(right, slot.type);
  return {
    ...storing(slot, value, spills),
    effect: slotOf(cx, meaning, target.span, null).set(value),
  };
}

/** The result of a built-in operator is narrowed, provided that its right operand need not be. */
function compound(
  cx: Context,
  slot: Slot,
  operator: string,
  right: Operand,
  span: Span,
): Expression {
  const result = valueOf(binary(cx, operator, valueOf(slot.get()), right, span));
  const mayNarrow = isCountable(slot.type) && (isShift(operator) || conversionOf(right, slot.type));
  return mayNarrow ? cast(cx, result, slot.type, span) : convert(result, slot.type);
}

function isCountable(type: Type): boolean {
  return isNumeric(underlyingOf(underNullable(type) ?? type));
}

function coalescing(slot: Slot, right: Operand, spills: Spills, span: Span): Value {
  const assigned: Untyped = {
    kind: 'untyped',
    what: 'an assignment',
    span,
    convert(type) {
      const conversion = conversionOf(right, type);
      const keep = (copy: Expression): Expression =>
        sequence([slot.set(convert(valueOf(copy), slot.type))], copy);
      return conversion && ((): Expression => sharing('value', conversion(), keep));
    },
  };
  return valueOf(spills.before(checkCoalescing(valueOf(slot.get()), assigned, span)));
}

export function checkStep(cx: Context, node: ast.ExpressionOf<'step'>): Value {
  const { operator, operand, span } = node;
  const spills = new Spills();
  const slot = slotOf(cx, checkMeaning(cx, operand), operand.span, spills);
  const stepped = (old: Expression): Expression => {
    const declared = unary(cx, operator, valueOf(old), span);
    if (declared) return convert(valueOf(declared), slot.type);
    if (!isCountable(slot.type)) {
      invalid(span, `the operator \`${operator}\` cannot be applied to ${quoted(slot.type)}`);
    }
    const sum = binary(cx, operator.charAt(0), valueOf(old), valueOf(number(1, span)), span);
    return cast(cx, valueOf(sum), slot.type, span);
  };
  const prefix = storing(slot, stepped(slot.get()), spills);
  if (node.isPrefix) return prefix;
  const core = sharing('old', slot.get(), (old) => sequence([slot.set(stepped(old))], old));
  return { ...prefix, core: spills.before(core) };
}
