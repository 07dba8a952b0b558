/** Shorthands for the Core that statements, loops and arrays become. */
import type { Expression, Label, Local, Primitive } from '../core/expressions';
import { foldScalars } from '../core/fold';
import { BOOL, elementOf, NEVER, UNIT, type Type } from '../core/types';
import type { Span } from '../diagnostics/source';
import { declare, exit, labelled, literal, nothing, read, sequence } from '../core/build';
import { INT } from './numbers';

export * from '../core/build';

/** The `at` of an operation that starts no line of its own. */
export const UNPLACED: Span = { source: { name: '', text: '' }, start: 0, end: 0 };

export function block(effects: readonly Expression[], span: Span): Expression {
  return sequence(effects, nothing(span));
}

export function assign(local: Local, value: Expression, span: Span): Expression {
  return { kind: 'assign', operator: null, target: read(local, span), value, type: UNIT, span };
}

/** Evaluates `value` once, into a temporary that `use` may read many times. */
export function sharing(
  name: string,
  value: Expression,
  use: (copy: Expression) => Expression,
  type: Type = value.type,
): Expression {
  const local: Local = { name, type, mutable: false };
  const rest = use(read(local, value.span));
  const binding = declare(local, value, value.span);
  return rest.kind === 'sequence'
    ? { ...rest, effects: [binding, ...rest.effects] }
    : sequence([binding], rest);
}

export function sharingAll(
  [next, ...rest]: readonly Expression[],
  use: (copies: readonly Expression[]) => Expression,
): Expression {
  if (!next) return use([]);
  const useWith = (copy: Expression): Expression =>
    sharingAll(rest, (later) => use([copy, ...later]));
  const isStable = next.kind === 'literal' || (next.kind === 'local' && !next.local.mutable);
  return isStable ? useWith(next) : sharing('operand', next, useWith);
}

/** Folds if every operand is a literal. */
export function primitive(
  operator: Primitive,
  args: readonly Expression[],
  type: Type,
  span: Span,
): Expression {
  const values = args.flatMap((arg) => (arg.kind === 'literal' ? arg.value : []));
  const folded = values.length === args.length ? foldScalars(operator, values, type) : 'unknown';
  if (typeof folded !== 'string') return literal(folded, type, span);
  return { kind: 'primitive', operator, args, type, span };
}

/** The side that a constant rules out gets no code. */
export function guard(condition: Expression): Expression {
  if (condition.kind === 'sequence') return { ...condition, result: guard(condition.result) };
  if (condition.kind === 'if') {
    return { ...condition, ifTrue: guard(condition.ifTrue), ifFalse: guard(condition.ifFalse) };
  }
  if (condition.kind !== 'literal') return condition;
  return { kind: 'decided', value: condition, type: BOOL, span: condition.span };
}

export function choice(
  test: Expression,
  ifTrue: Expression,
  ifFalse: Expression,
  span: Span,
): Expression {
  return { kind: 'if', condition: guard(test), ifTrue, ifFalse, type: ifTrue.type, span };
}

export function when(test: Expression, effects: readonly Expression[]): Expression {
  return choice(test, block(effects, test.span), nothing(test.span), test.span);
}

/** Stands where control never gets to. */
export function unreachable(type: Type, span: Span): Expression {
  const value: Expression = { kind: 'primitive', operator: 'abort', args: [], type: NEVER, span };
  return { kind: 'absurd', value, type, span };
}

/** Repeats `body` until it leaves by `end`. */
export function loop(end: Label, body: readonly Expression[], span: Span): Expression {
  return labelled(end, block([{ kind: 'loop', body: block(body, span), type: NEVER, span }], span));
}

export function leaveUnless(test: Expression, end: Label): Expression {
  const { span } = test;
  return choice(test, nothing(span), block([exit(end, span)], span), span);
}

/** Runs `body` for each index below `count`. */
export function counting(
  count: Expression,
  end: Label,
  body: (index: Expression) => Expression,
): Expression {
  const { span } = count;
  const index: Local = { name: 'index', type: INT, mutable: true };
  const current = read(index, span);
  const turn = [
    leaveUnless(primitive('lt', [current, count], BOOL, span), end),
    body(current),
    assign(index, primitive('wrappingAdd', [current, literal(1n, INT, span)], INT, span), span),
  ];
  return block([declare(index, literal(0n, INT, span), span), loop(end, turn, span)], span);
}

export function element(
  array: Expression,
  index: Expression,
  value: Expression | null,
  span: Span,
): Expression {
  return { kind: 'element', array, index, value, at: UNPLACED, type: elementOf(array.type), span };
}

export function lengthOf(array: Expression, span: Span): Expression {
  return { kind: 'arrayLength', array, at: UNPLACED, type: INT, span };
}

export function newArray(type: Type, length: Expression, span: Span): Expression {
  return { kind: 'newArray', length, at: UNPLACED, type, span };
}

export function arrayOf(type: Type, elements: readonly Expression[], span: Span): Expression {
  const count = (value: number): Expression => literal(BigInt(value), INT, span);
  return sharing('array', newArray(type, count(elements.length), span), (array) =>
    sequence(
      elements.map((value, index) => element(array, count(index), value, span)),
      array,
    ),
  );
}
