/** Unary and binary operators. Integer arithmetic wraps, and only division can fail. */
import { isCastable } from '../../../classes/casts';
import type { Expression, Primitive } from '../../../core/expressions';
import { isObjectLike } from '../../../core/subtyping';
import { BOOL, int, UNIT, type IntType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { quoted } from '../symbols/naming';
import { isNumeric, promoted } from '../symbols/primitives';
import type * as ast from '../syntax/ast';
import { guard, invoke, literal, primitive } from './build';
import type { Context } from './context';
import { convertNumber, use, useAsIs } from './conversions';
import { checkValue } from './expressions';
import { valueOf, type Value } from './operand';
import { concatenate, requireFolded } from './strings';

const COMPARISONS = {
  '==': 'eq',
  '!=': 'ne',
  '<': 'lt',
  '<=': 'le',
  '>': 'gt',
  '>=': 'ge',
} as const;
const BITWISE = { '&': 'and', '|': 'or', '^': 'xor' } as const;
const ON_FLOATS = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem' } as const;
const WRAPPING = { '+': 'wrappingAdd', '-': 'wrappingSub', '*': 'wrappingMul' } as const;

type Place = Pick<ast.Expression, 'span' | 'anchor'>;

function isKeyOf<T extends object>(table: T, key: string): key is string & keyof T {
  return key in table;
}

export function badOperands(operator: string, anchor: Span, ...operands: readonly Value[]): never {
  const types = operands.map(({ type }) => quoted(type)).join(' and ');
  const noun = operands.length > 1 ? 'types' : 'type';
  return invalid(anchor, `bad operand ${noun} for operator \`${operator}\`: ${types}`);
}

export function checkUnary(cx: Context, node: ast.ExpressionOf<'unary'>): Value {
  const { operator, span } = node;
  const operand = checkValue(cx, node.operand);
  const own = cx.library.unboxed(operand.type);
  const isApt =
    operator === '!' ? own === BOOL : operator === '~' ? own.kind === 'int' : isNumeric(own);
  if (!isApt) badOperands(operator, node.anchor, operand);

  const type = operator === '!' ? BOOL : promoted(own);
  const core = use(cx, operand, type, 'operand');
  if (operator === '+') return valueOf(core, node);
  if (operator === '-' && type.kind === 'float') {
    return valueOf(primitive('neg', [core], type, span), node);
  }
  if (operator === '-') {
    return valueOf(primitive('wrappingSub', [literal(0n, type, span), core], type, span), node);
  }
  const inverse = valueOf(primitive('not', [core], type, span), node);
  return { ...inverse, whenTrue: operand.whenFalse, whenFalse: operand.whenTrue };
}

export function checkBinary(cx: Context, node: ast.ExpressionOf<'binary'>): Value {
  const { operator } = node;
  const left = checkValue(cx, node.left);
  if (operator === '&&' || operator === '||') return checkLogical(cx, node, left);
  const right = checkValue(cx, node.right);
  if (isKeyOf(COMPARISONS, operator)) return compare(cx, operator, left, right, node);
  if (isConcatenation(cx, operator, left, right)) return concatenate(cx, left, right, node);
  return calculate(cx, operator, left, right, node);
}

export function isConcatenation(
  cx: Context,
  operator: string,
  ...operands: readonly Value[]
): boolean {
  return (
    operator === '+' &&
    operands.some(({ type }) => cx.library.isString(type)) &&
    operands.every(({ type }) => type !== UNIT)
  );
}

function checkLogical(cx: Context, node: ast.ExpressionOf<'binary'>, left: Value): Value {
  const { span } = node;
  const [operator, passing] =
    node.operator === '&&' ? (['and', 'whenTrue'] as const) : (['or', 'whenFalse'] as const);
  const right = cx.scoped(() => checkValue(cx, node.right), left[passing]);
  if ([left, right].some(({ type }) => cx.library.unboxed(type) !== BOOL)) {
    badOperands(node.operator, node.anchor, left, right);
  }
  const [first, second] = [use(cx, left, BOOL, 'operand'), use(cx, right, BOOL, 'operand')];
  if (first.kind === 'literal' && second.kind === 'literal') {
    return valueOf(primitive(operator, [first, second], BOOL, span), node);
  }
  const core: Expression = {
    kind: 'logical',
    operator,
    left: guard(first),
    right: guard(second),
    type: BOOL,
    span,
  };
  return {
    ...valueOf(core, node),
    [passing]: [...(left[passing] ?? []), ...(right[passing] ?? [])],
  };
}

function compare(
  cx: Context,
  operator: ast.Comparison,
  left: Value,
  right: Value,
  place: Place,
): Value {
  const result = (args: Expression[]): Value =>
    valueOf(primitive(COMPARISONS[operator], args, BOOL, place.span), place);
  const isEquality = operator === '==' || operator === '!=';

  if (isEquality && isObjectLike(left.type) && isObjectLike(right.type)) {
    if (!isCastable(cx.relations, left.type, right.type)) {
      invalid(place.anchor, `incomparable types: ${quoted(left.type)} and ${quoted(right.type)}`);
    }
    [left, right].forEach(requireFolded);
    if (left.core.kind === 'string' && right.core.kind === 'string') {
      const holds = (left.core.value === right.core.value) === (operator === '==');
      return valueOf(literal(BigInt(holds), BOOL, place.span), place);
    }
    return result([useAsIs(cx, left, 'test'), useAsIs(cx, right, 'test')]);
  }

  const types = [left, right].map(({ type }) => cx.library.unboxed(type));
  const areBoolean = isEquality && types.every((type) => type === BOOL);
  if (!areBoolean && !types.every(isNumeric)) badOperands(operator, place.anchor, left, right);
  const type = areBoolean ? BOOL : promoted(...types);
  return result([use(cx, left, type, 'operand'), use(cx, right, type, 'operand')]);
}

export function calculate(
  cx: Context,
  operator: ast.Arithmetic,
  left: Value,
  right: Value,
  place: Place,
): Value {
  const { span } = place;
  const [leftType, rightType] = [cx.library.unboxed(left.type), cx.library.unboxed(right.type)];
  const both = (test: (type: Type) => boolean): boolean => test(leftType) && test(rightType);
  const operands = (type: Type): [Expression, Expression] => [
    use(cx, left, type, 'operand'),
    use(cx, right, type, 'operand'),
  ];
  const plain = (name: Primitive, type: Type): Value =>
    valueOf(primitive(name, operands(type), type, span), place);

  const type = promoted(leftType, rightType);
  if (isKeyOf(BITWISE, operator) && both((one) => one === BOOL)) {
    return plain(BITWISE[operator], BOOL);
  }
  if (isKeyOf(ON_FLOATS, operator) && both(isNumeric) && type.kind === 'float') {
    return plain(ON_FLOATS[operator], type);
  }
  if (!both(({ kind }) => kind === 'int')) badOperands(operator, place.anchor, left, right);
  if (isKeyOf(BITWISE, operator)) return plain(BITWISE[operator], type);
  if (isKeyOf(WRAPPING, operator)) return plain(WRAPPING[operator], type);
  if (operator === '/' || operator === '%') {
    return valueOf(divide(cx, operator, ...operands(type), span), place);
  }
  const shifted = promoted(leftType) as IntType;
  const value = use(cx, left, shifted, 'operand');
  return valueOf(
    shift(operator, shifted, value, use(cx, right, promoted(rightType), 'operand'), span),
    place,
  );
}

function divide(
  cx: Context,
  operator: '/' | '%',
  left: Expression,
  right: Expression,
  span: Span,
): Expression {
  const { type } = left;
  const divisor = right.kind === 'literal' ? right.value : 0n;
  if (divisor === -1n) {
    const factor = literal(operator === '/' ? -1n : 0n, type, span);
    return primitive('wrappingMul', [left, factor], type, span);
  }
  if (divisor !== 0n || cx.owner === cx.library.class('Machine')) {
    return primitive(ON_FLOATS[operator], [left, right], type, span);
  }
  const checked = cx.library.method(
    'Machine',
    operator === '/' ? 'divide' : 'remainder',
    type,
    type,
  );
  return invoke(checked, [left, right], span);
}

function shift(
  operator: '<<' | '>>' | '>>>',
  type: IntType,
  value: Expression,
  amount: Expression,
  span: Span,
): Expression {
  const mask = literal(BigInt(type.bits - 1), type, span);
  const distance = primitive('and', [convertNumber(amount, type), mask], type, span);
  if (operator !== '>>>') {
    return primitive(operator === '<<' ? 'shl' : 'shr', [value, distance], type, span);
  }
  const unsigned = int(`unsigned ${type.head}`, type.bits, false);
  return convertNumber(
    primitive('shr', [convertNumber(value, unsigned), distance], unsigned, span),
    type,
  );
}
