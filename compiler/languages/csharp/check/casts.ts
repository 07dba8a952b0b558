/** The conversions that must be asked for: casts and `as`. */
import type { Expression } from '../../../core/expressions';
import { BOOL, fieldTypes, sameType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { quoted } from '../symbols/naming';
import { holds, isNumeric } from '../symbols/primitives';
import { resolveType } from '../symbols/scope';
import { isEnum, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import {
  couldBeBoth,
  isInterface,
  isReferenceType,
  isSubtype,
  isValueType,
} from '../types/relations';
import { choice, fieldOf, fromObject, isConstant, machine, record, sharing, zeroOf } from './build';
import type { Context } from './context';
import {
  boxed,
  conversionOf,
  convertNumber,
  describe,
  standardConversion,
  structuralConversion,
  userConversion,
  type Converter,
} from './conversions';
import { checkOperand } from './expressions';
import { admitsNull, isNotNull, some } from './nullable';
import { alone, isNull, naturalOf, valueOf, type Operand, type Value } from './operand';

/** The integer type of an enum. Any other type is itself. */
export function underlyingOf(type: Type): Type {
  return isEnum(type) ? at(fieldTypes(type, 0), 0) : type;
}

export function bitsOf(value: Expression): Expression {
  return isEnum(value.type) ? fieldOf(value, 0) : value;
}

/** To a number or an enum, from either. */
export function fromBits(value: Expression, type: Type): Expression {
  const bits = convertNumber(bitsOf(value), underlyingOf(type));
  return isEnum(type) ? record(type, [bits], value.span) : bits;
}

function numericCast(from: Type, to: Type): Converter | null {
  const areNumbers = [from, to].map(underlyingOf).every(isNumeric);
  return areNumbers ? (value): Expression => fromBits(value, to) : null;
}

function builtInCast(from: Type, to: Type): Converter | null {
  const direct =
    standardConversion(from, to) ??
    numericCast(from, to) ??
    structuralConversion(from, to, explicitConversion);
  if (direct) return direct;
  const [source, target] = [underNullable(from), underNullable(to)];
  if (source) {
    const rest = explicitConversion(source, to);
    return rest && ((value): Expression => rest(machine('ValueIn', [value], value.span, [source])));
  }
  if (!couldBeBoth(from, target ?? to)) return null;
  if (!target) return (value) => fromObject(boxed(value), to, value.span);
  return (value) =>
    sharing('object', boxed(value), (object) => {
      const { span } = value;
      return choice(
        isNotNull(object),
        some(fromObject(object, target, span), to),
        zeroOf(to, span),
        span,
      );
    });
}

function explicitConversion(from: Type, to: Type): Converter | null {
  const names = ['op_Implicit', 'op_Explicit'];
  return (
    builtInCast(from, to) ??
    userConversion(from, to, names, standardConversion) ??
    userConversion(
      from,
      to,
      names,
      (one, other) => standardConversion(one, other) ?? numericCast(one, other),
    )
  );
}

export function cast(cx: Context, operand: Operand, type: Type, span: Span): Expression {
  const implicit = conversionOf(operand, type);
  if (implicit) return { ...implicit(), span };
  const core = naturalOf(operand)?.core;
  const convert = core && explicitConversion(core.type, type);
  if (!convert) return invalid(span, `cannot convert ${describe(operand)} to ${quoted(type)}`);
  const [bits, target] = [bitsOf(core), underlyingOf(type)];
  if (bits.kind === 'literal' && target.kind === 'int' && !cx.isUnchecked) {
    const { value } = bits;
    const whole =
      typeof value === 'bigint' ? value : Number.isFinite(value) && BigInt(Math.trunc(value));
    if (whole === false || !holds(target, whole)) {
      invalid(
        span,
        `the constant ${value} cannot be converted to ${quoted(type)} without \`unchecked\``,
      );
    }
  }
  return convert({ ...core, span });
}

export function checkCast(cx: Context, node: ast.ExpressionOf<'cast'>): Value {
  const [type, operand] = [resolveType(cx.scope, node.type), checkOperand(cx, node.value)];
  const value = valueOf(cast(cx, operand, type, node.span));
  // The CLR's own library is optimised, and makes no box for `((IComparable<T>)x).CompareTo(y)`.
  const isElided = cx.owner.inPrelude && isInterface(type) && operand.kind === 'value';
  return isElided && operand.core.type.kind === 'variable' ? { ...value, uncast: operand } : value;
}

export function instanceOf(value: Expression, target: Type, span: Span): Expression {
  const tested = underNullable(value.type) ? boxed(value) : value;
  return { kind: 'instanceOf', value: tested, target, type: BOOL, span };
}

function isOpen(type: Type): boolean {
  return type.kind === 'variable' || type.args.some(isOpen);
}

/** Whether a value of one type could prove to have the other. */
export function couldHave(from: Type, type: Type): boolean {
  const source = underNullable(from) ?? from;
  return sameType(source, type) || isOpen(source) || isOpen(type) || couldBeBoth(source, type);
}

export function checkAs(cx: Context, node: ast.ExpressionOf<'as'>): Value {
  const { span } = node;
  const [operand, type] = [checkOperand(cx, node.value), resolveType(cx.scope, node.type)];
  if (!admitsNull(type)) {
    invalid(
      node.type.span,
      `\`as\` needs a reference or nullable type, which ${quoted(type)} may not be`,
    );
  }
  const { core } = isNull(operand) ? valueOf(zeroOf(type, span)) : alone(operand);
  const target = underNullable(type) ?? type;
  if (!couldHave(core.type, target)) {
    invalid(
      span,
      `cannot convert ${quoted(core.type)} to ${quoted(type)} by a reference conversion`,
    );
  }
  const upward = isReferenceType(type) && isSubtype(core.type, type) && !isConstant(core);
  const convert = upward && standardConversion(core.type, type);
  if (convert) return valueOf(convert(core));
  return valueOf(
    sharing('object', boxed(core), (object) => {
      const found = fromObject(object, target, span);
      const result = isValueType(target) ? some(found, type) : found;
      return choice(instanceOf(object, target, span), result, zeroOf(type, span), span);
    }),
  );
}
