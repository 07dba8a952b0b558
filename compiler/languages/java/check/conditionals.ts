/**
 * Expressions with several arms. Where the context has a target, each arm is fitted to it, and needs
 * it. Otherwise, and in a `?:` of numbers, the arms settle on a type among themselves.
 */
import { leastUpperBound } from '../../../classes/lattice';
import type { Finish } from '../../../classes/overloads';
import { isObjectLike } from '../../../core/subtyping';
import { BOOL, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { INT, isNumeric, PRIMITIVES, widens } from '../symbols/primitives';
import type * as ast from '../syntax/ast';
import { choice, sequence } from './build';
import type { Context } from './context';
import { asArgument, cast, explicitCast, narrowsTo, use } from './conversions';
import { checkCondition, checkOperand } from './expressions';
import { alone, isConstant, valueOf, type Operand, type Poly, type Value } from './operand';

export function checkConditional(cx: Context, node: ast.ExpressionOf<'conditional'>): Operand {
  const condition = checkCondition(cx, node.condition);
  const test = condition.core;
  const arms = [
    cx.scoped(() => checkOperand(cx, node.ifTrue), condition.whenTrue),
    cx.scoped(() => checkOperand(cx, node.ifFalse), condition.whenFalse),
  ];

  const poly = joinArms(cx, arms, node.span, (values, type) => {
    const [ifTrue, ifFalse] = [node.ifTrue, node.ifFalse].map(({ anchor }, index) => {
      const core = use(cx, at(values, index), type, 'arm');
      return { ...at(values, index), core, mark: anchor };
    }) as [Value & { mark: Span }, Value & { mark: Span }];

    if (test.kind === 'literal') {
      const taken = test.value === 1n ? ifTrue : ifFalse;
      const isFolded =
        values.every(isConstant) && (!isObjectLike(type) || cx.library.isString(type));
      if (isFolded) return valueOf(taken.core, node);
      const isWidened = isObjectLike(type) && taken.type.kind !== 'null';
      const core = isWidened ? explicitCast(taken, type, 'written', taken.span) : taken.core;
      return valueOf(
        sequence([], isObjectLike(type) && !isWidened ? cast(core, type, 'arm') : core),
        node,
        type,
      );
    }
    const branch = choice(
      test,
      cx.mark(ifTrue.core, ifTrue.mark),
      cx.mark(ifFalse.core, ifFalse.mark),
      node.span,
    );
    return valueOf(
      cx.mark({ ...branch, type }, node.condition.anchor),
      node,
      cx.relations.capture(type),
    );
  });
  const isNumerical = arms.every((arm) => isPrimitiveLike(cx, arm));
  return isNumerical ? { ...poly.alone(), declared: BOOL } : poly;
}

/** javac counts `null` as one. */
function isPrimitiveLike(cx: Context, arm: Operand): boolean {
  if (arm.kind === 'poly') return arm.isPrimitiveLike;
  const type = arm.declared ?? arm.type;
  if (type.kind === 'variable' || type === UNIT) return false;
  return arm.core.kind === 'null' || !isObjectLike(cx.library.unboxed(type));
}

/** `assemble` gets the finished arms, and the type of the whole. */
export function joinArms(
  cx: Context,
  arms: readonly Operand[],
  span: Span,
  assemble: (values: readonly Value[], type: Type) => Value,
): Poly {
  return {
    kind: 'poly',
    span,
    isPrimitiveLike: false,
    alone(): Value {
      const values = arms.map(alone);
      return assemble(values, commonType(cx, values));
    },
    fit(target, fitting): Finish<Value> | null {
      const finishes = arms.flatMap((arm) => asArgument(cx, arm).fit(target, fitting) ?? []);
      if (finishes.length < arms.length) return null;
      return (solution) =>
        assemble(
          finishes.map((finish) => finish(solution)),
          solution(target),
        );
    },
  };
}

export function commonType({ library, relations }: Context, values: readonly Value[]): Type {
  const empty = values.find(({ type }) => type === UNIT);
  if (empty) invalid(empty.span, '`void` type not allowed here');
  const { type: first } = at(values, 0);
  if (values.every(({ type }) => relations.isSame(type, first))) return first;

  const unboxed = values.map(({ type }) => library.unboxed(type));
  const holdsAll = (narrow: Type): boolean =>
    values.every(
      (value, index) =>
        unboxed[index] === narrow || (value.type === INT && narrowsTo(value, narrow)),
    );
  if (unboxed.every((type) => type === BOOL)) return BOOL;
  if (unboxed.every(isNumeric)) {
    const widest = PRIMITIVES.find(({ type }) => unboxed.every((one) => widens(one, type)));
    return unboxed.find(holdsAll) ?? widest?.type ?? first;
  }

  const boxed = values.map(({ type }) => (isObjectLike(type) ? type : library.box(type)));
  const general = boxed.find((one) => boxed.every((other) => relations.conversion(other, one)));
  return general ?? leastUpperBound(relations, boxed);
}
