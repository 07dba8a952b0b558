/**
 * Conversions. The *standard* ones depend on the two types alone: between numbers, between
 * references, into a box, into `T?`, and element by element. A *user-defined* one is an operator
 * with a standard conversion on either side. A constant or an untyped expression has more.
 */
import type { Expression } from '../../../core/expressions';
import { sameType, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { zip } from '../../../support';
import { rootType } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { methodsIn, viewOf } from '../symbols/overriding';
import { CHAR, holds, INT, LONG, ULONG, widens } from '../symbols/primitives';
import { isEnum, underNullable } from '../symbols/type';
import { classesAbove, classOf, isSubtype } from '../types/relations';
import { elementsOfTuple } from '../types/tuples';
import {
  fieldOf,
  fromObject,
  invoke,
  literal,
  primitive,
  record,
  sharing,
  toObject,
  upcast,
  zeroOf,
} from './build';
import { lifted, some } from './nullable';
import { naturalOf, spanOf, typeOf, type Conversion, type Operand } from './operand';

export type Converter = (value: Expression) => Expression;
export type FindConverter = (from: Type, to: Type) => Converter | null;

export function convertNumber(value: Expression, type: Type): Expression {
  if (value.type === type) return value;
  const isNarrow = value.type.kind === 'float' && type.kind === 'int' && type.bits < 32;
  return primitive('convert', [isNarrow ? convertNumber(value, INT) : value], type, value.span);
}

/** Any value as an object. An empty `T?` becomes null. */
export function boxed(value: Expression, type: Type = rootType()): Expression {
  if (!underNullable(value.type)) return toObject(value, type);
  return lifted([value], zeroOf(type, value.span), (inner) => toObject(inner, type));
}

export function standardConversion(from: Type, to: Type): Converter | null {
  if (from === UNIT) return null;
  // The names of a tuple's elements may still differ.
  if (sameType(from, to)) return (value) => (from === to ? value : { ...value, type: to });
  if (widens(from, to)) return (value) => convertNumber(value, to);
  const structural = structuralConversion(from, to, standardConversion);
  if (structural) return structural;
  const isObject = to.kind === 'object';
  if (!isSubtype((isObject && underNullable(from)) || from, to)) return null;
  if (to.kind === 'variable') return (value) => fromObject(boxed(value), to, value.span);
  return (value) => (boxed(value, to) === value ? upcast(value, to) : boxed(value, to));
}

/** Into `T?`, or between tuples, given the conversions of the parts. */
export function structuralConversion(from: Type, to: Type, find: FindConverter): Converter | null {
  const [source, target] = [underNullable(from), underNullable(to)];
  if (target) {
    const convert = classOf(from)?.class.isFinal !== false ? find(source ?? from, target) : null;
    if (!convert) return null;
    const wrap: Converter = (value) => some(convert(value), to);
    return source ? (value): Expression => lifted([value], zeroOf(to, value.span), wrap) : wrap;
  }
  const [given, wanted] = [elementsOfTuple(from), elementsOfTuple(to)];
  if (!given || given.length !== wanted?.length) return null;
  const each = find === standardConversion ? implicitConversion : find;
  const converters = zip(given, wanted).flatMap(([one, other]) => each(one, other) ?? []);
  if (converters.length < given.length) return null;
  return (value) =>
    sharing('tuple', value, (tuple) => {
      const parts = converters.map((convert, index) => convert(fieldOf(tuple, index)));
      return record(to, parts, value.span);
    });
}

export function implicitConversion(from: Type, to: Type): Converter | null {
  return (
    standardConversion(from, to) ?? userConversion(from, to, ['op_Implicit'], standardConversion)
  );
}

/** Of the operators that fit, the one whose parameter is nearest to `from` and result to `to`. */
export function userConversion(
  from: Type,
  to: Type,
  names: readonly string[],
  find: FindConverter,
): Converter | null {
  if ([from, to].some((type) => type.kind === 'object' && type.class.isInterface)) return null;
  const sites = [from, underNullable(to) ?? to].flatMap((type) => {
    const site = type.kind === 'object' || type.kind === 'data' ? classOf(type) : null;
    return site ? classesAbove(site) : [];
  });
  const fitting = sites
    .flatMap((site) => names.flatMap((name) => methodsIn(site, name)))
    .flatMap((operator) => {
      const view = viewOf(operator, []);
      const [source = UNIT] = operator.method.parameters().map(({ type }) => view(type));
      const target = view(operator.method.result());
      const [before, after] = [find(from, source), find(target, to)];
      return before && after ? [{ ...operator, source, target, before, after }] : [];
    });
  const exact = (side: 'source' | 'target', type: Type, all: typeof fitting): typeof fitting => {
    const same = all.filter((one) => sameType(one[side], type));
    return same.length > 0 ? same : all;
  };
  const nearest = exact('target', to, exact('source', from, fitting));
  const best = nearest.find((one) =>
    nearest.every(
      (other) =>
        standardConversion(one.source, other.source) &&
        standardConversion(other.target, one.target),
    ),
  );
  if (!best) return null;
  return (value) =>
    best.after(invoke(best.method, best.site, [], [best.before(value)], value.span));
}

/** A constant `int` fits any integer type that holds it, and 0 fits any enum. */
function constantConversion(core: Expression, target: Type): Conversion | null {
  if (core.kind !== 'literal' || typeof core.value !== 'bigint') return null;
  const { value, type, span } = core;
  const inner = underNullable(target);
  if (inner) {
    const convert = constantConversion(core, inner);
    return convert && ((): Expression => some(convert(), target));
  }
  if (value === 0n && type.kind === 'int' && type !== CHAR && isEnum(target)) {
    return () => zeroOf(target, span);
  }
  const isFlexible = type === INT || (type === LONG && target === ULONG);
  if (!isFlexible || target === CHAR || !holds(target, value)) return null;
  return () => literal(value, target, span);
}

export function conversionOf(operand: Operand, target: Type): Conversion | null {
  const core = naturalOf(operand)?.core;
  const isTuple = operand.kind === 'untyped' && operand.parts !== undefined;
  const piecewise = isTuple ? operand.convert(target) : null;
  if (piecewise) return piecewise;
  if (core) {
    const convert = implicitConversion(core.type, target);
    const conversion = convert ? (): Expression => convert(core) : constantConversion(core, target);
    if (conversion) return conversion;
  }
  return operand.kind === 'untyped' && !isTuple ? operand.convert(target) : null;
}

export function describe(operand: Operand): string {
  const type = typeOf(operand);
  return type ? quoted(type) : operand.kind === 'untyped' ? operand.what : '';
}

export function convert(operand: Operand, target: Type): Expression {
  const conversion = conversionOf(operand, target);
  if (conversion) return conversion();
  if (operand.kind === 'untyped') operand.callable?.explain();
  const message = `cannot implicitly convert ${describe(operand)} to ${quoted(target)}`;
  return invalid(spanOf(operand), message);
}

/** The one among the operands' types to which all the others convert. */
export function commonTypeOf(operands: readonly Operand[]): Type | null {
  const types = operands.flatMap((operand) => typeOf(operand) ?? []);
  const [best, ...rest] = types.filter((one) =>
    types.every((from) => implicitConversion(from, one)),
  );
  return best && rest.every((other) => sameType(best, other)) ? best : null;
}
