/** Finds what an operator means: one that a type declares, or else the language's, perhaps lifted. */
import type { Expression } from '../../../core/expressions';
import { BOOL, rangeOf, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { methodsIn } from '../symbols/overriding';
import { INT, LONG } from '../symbols/primitives';
import { isDelegate, isString, nullableOf, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { operatorName } from '../syntax/operator-names';
import { ancestryOf, couldBeBoth, isReferenceType, isValueType } from '../types/relations';
import { elementsOfTuple } from '../types/tuples';
import { builtInBinary, builtInUnary, COMPARISONS } from './arithmetic';
import {
  every,
  fieldOf,
  isConstant,
  literal,
  logical,
  not,
  primitive,
  sharingAll,
  truth,
  zeroOf,
} from './build';
import { argumentsOf, callOn } from './calls';
import type { Context } from './context';
import { boxed, convert, describe } from './conversions';
import { checkOperand } from './expressions';
import { isNotNull, lifted, some } from './nullable';
import { alone, isNull, positional, typeOf, valueOf, type Operand } from './operand';
import { choose } from './overloads';
import { concatenation } from './strings';

function userOperator(
  operator: string,
  operands: readonly Operand[],
  span: Span,
): Expression | null {
  const text = operatorName(operator, operands.length) ?? '';
  const types = operands.flatMap((operand) => typeOf(operand) ?? []);
  const sites = types
    .filter(({ kind }) => ['object', 'data', 'variable'].includes(kind))
    .flatMap(ancestryOf);
  const all = sites.flatMap((site) => methodsIn(site, text));
  const candidates = all.filter(
    (one, index) => all.findIndex(({ method }) => method === one.method) === index,
  );
  const choice = choose(candidates, {
    name: { text, span },
    typeArgs: [],
    args: operands.map(positional),
  });
  return 'method' in choice ? callOn(null, choice, [], argumentsOf(choice, span), span) : null;
}

function inapplicable(operator: string, operands: readonly Operand[], span: Span): never {
  const types = operands.map(describe).join(' and ');
  return invalid(span, `the operator \`${operator}\` cannot be applied to ${types}`);
}

function isNullable(operand: Operand): boolean {
  const type = typeOf(operand);
  return type !== null && underNullable(type) !== null;
}

export function binary(
  cx: Context,
  operator: string,
  left: Operand,
  right: Operand,
  span: Span,
): Expression {
  if (operator === '&&' || operator === '||') {
    const types = [left, right].map(typeOf);
    if (types.some((type) => type?.kind === 'int')) inapplicable(operator, [left, right], span);
    return {
      ...logical(operator === '&&' ? 'and' : 'or', convert(left, BOOL), convert(right, BOOL)),
      span,
    };
  }
  return tryBinary(cx, operator, left, right, span) ?? inapplicable(operator, [left, right], span);
}

function tryBinary(
  cx: Context,
  operator: string,
  left: Operand,
  right: Operand,
  span: Span,
): Expression | null {
  const operands = [left, right];
  const types = operands.flatMap((operand) => typeOf(operand) ?? []);
  const isEquality = operator === '==' || operator === '!=';
  const negatedIfNeeded = (equal: Expression | null): Expression | null =>
    equal && (operator === '==' ? equal : not(equal));

  const found =
    (isEquality ? negatedIfNeeded(constantEquality(left, right, span)) : null) ??
    userOperator(operator, operands, span);
  if (found) return found;
  if (operator === '+' && types.some(isString)) return concatenation(left, right, span);
  if (types.some(isDelegate) && !operands.some(isNull)) {
    unsupported(span, isEquality ? 'comparing delegates' : 'combining delegates');
  }
  if (isEquality && operands.some(isNull)) {
    return negatedIfNeeded(equalsNull(cx, isNull(left) ? right : left, span));
  }
  if (operands.some(isNullable)) return liftedBinary(cx, operator, left, right, span);
  const builtIn = builtInBinary(cx, operator, left, right, span);
  return builtIn ?? (isEquality ? negatedIfNeeded(equality(cx, left, right, span)) : null);
}

function constantEquality(left: Operand, right: Operand, span: Span): Expression | null {
  const [a, b] = [left, right].map((one) =>
    one.kind === 'value' && one.core.kind === 'string' ? one.core.value : null,
  );
  return a === null || b === null ? null : truth(a === b, span);
}

function equalsNull(cx: Context, operand: Operand, span: Span): Expression | null {
  if (isNull(operand)) return truth(true, span);
  const value = alone(operand);
  const { type } = value.core;
  const isPlainValue = isValueType(type) && !underNullable(type);
  if (isPlainValue && !tryBinary(cx, '==', value, value, span)) return null;
  return not(isNotNull(value.core));
}

/** Of tuples, or of references. */
function equality(cx: Context, left: Operand, right: Operand, span: Span): Expression | null {
  const common = typeOf(left) ?? typeOf(right);
  if (!common) return null;
  const operands = [left, right].map((one) => convert(one, typeOf(one) ?? common));
  const [a, b] = [at(operands, 0).type, at(operands, 1).type];
  const parts = elementsOfTuple(a);
  if (parts && parts.length === elementsOfTuple(b)?.length) {
    return sharingAll(operands, (copies) => {
      const part = (side: number, index: number): Operand =>
        valueOf(fieldOf(at(copies, side), index));
      const tests = parts.map((_, index) =>
        valueOf(binary(cx, '==', part(0, index), part(1, index), span)),
      );
      return every(
        tests.map((test) => convert(test, BOOL)),
        span,
      );
    });
  }
  if (!isReferenceType(a) || !isReferenceType(b) || !couldBeBoth(a, b)) return null;
  return primitive(
    'eq',
    operands.map((one) => boxed(one)),
    BOOL,
    span,
  );
}

/** What the operator gives on stand-ins for the values in the operands. */
function resultOn(
  operands: readonly Expression[],
  apply: (...values: Expression[]) => Expression | null,
): Type | null {
  const standIn = (core: Expression): Expression =>
    isConstant(core)
      ? core
      : { kind: 'zero', type: underNullable(core.type) ?? core.type, span: core.span };
  return apply(...operands.map(standIn))?.type ?? null;
}

function liftedBinary(
  cx: Context,
  operator: string,
  left: Operand,
  right: Operand,
  span: Span,
): Expression | null {
  const common = typeOf(left) ?? typeOf(right) ?? BOOL;
  const operands = [left, right].map((one) => convert(one, typeOf(one) ?? common));
  const values = (cores: readonly Expression[]): [Operand, Operand] => [
    valueOf(at(cores, 0)),
    valueOf(at(cores, 1)),
  ];
  const result = resultOn(operands, (...cores) => tryBinary(cx, operator, ...values(cores), span));
  if (!result || !isValueType(result)) return null;
  if (result === BOOL && (operator === '&' || operator === '|')) {
    unsupported(span, 'three-valued logic');
  }
  const apply = (...cores: Expression[]): Expression =>
    binary(cx, operator, ...values(cores), span);
  if (!COMPARISONS[operator]) {
    const type = nullableOf(result);
    return lifted(operands, zeroOf(type, span), (...cores) => some(apply(...cores), type));
  }
  const ifEmpty = (...copies: Expression[]): Expression =>
    operator === '==' || operator === '!='
      ? primitive(operator === '==' ? 'eq' : 'ne', copies.map(isNotNull), BOOL, span)
      : truth(false, span);
  return lifted(operands, ifEmpty, apply);
}

export function unary(
  cx: Context,
  operator: string,
  operand: Operand,
  span: Span,
): Expression | null {
  const isStep = operator === '++' || operator === '--';
  const found =
    userOperator(operator, [operand], span) ??
    (isStep ? null : builtInUnary(cx, operator, operand, span));
  if (found || !isNullable(operand)) return found;
  const { core } = alone(operand);
  const apply = (value: Expression): Expression | null => unary(cx, operator, valueOf(value), span);
  const result = resultOn([core], apply);
  if (!result) return null;
  const type = nullableOf(result);
  return lifted([core], zeroOf(type, span), (value) => some(apply(value) ?? value, type));
}

export function checkUnary(cx: Context, node: ast.ExpressionOf<'unary'>): Expression {
  const { operator, span } = node;
  // The least `int` and `long` are written with a literal that is one too large.
  if (
    operator === '-' &&
    node.operand.kind === 'literal' &&
    node.operand.literal.of === 'integer'
  ) {
    const { value, types } = node.operand.literal;
    const type = [INT, LONG].find((one) => types.includes(one.head) && rangeOf(one).min === -value);
    if (type) return literal(-value, type, span);
  }
  const operand = checkOperand(cx, node.operand);
  return unary(cx, operator, operand, span) ?? inapplicable(operator, [operand], span);
}
