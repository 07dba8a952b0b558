/** Type parameters: their names, their constraints and their variance. */
import { sameType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { zip } from '../../../support';
import type { MemberSymbol } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { elementTypeOf, parameterOf, type TypeParameter } from '../symbols/scope';
import { declarationOf, isKnown } from '../symbols/type';
import { boundsOf, isInterface, isSubtype, isValueType, varianceOf } from '../types/relations';
import { requireExposable } from './exposure';

type Position = 'in' | 'out' | 'both';

export function checkTypeParameters(
  parameters: readonly TypeParameter[],
  user: MemberSymbol,
  mayVary: boolean,
): void {
  for (const [index, parameter] of parameters.entries()) {
    const { name, variance, bounds } = parameter.syntax;
    if (name.text === user.name || parameters.findIndex((one) => one.name === name.text) < index) {
      invalid(name.span, `the name \`${name.text}\` is already taken`);
    }
    if (variance && !mayVary) {
      invalid(name.span, 'only an interface or a delegate can have a variant type parameter');
    }
    const all = boundsOf(parameter);
    if (all.includes(parameter)) {
      invalid(name.span, `the constraints of \`${name.text}\` are circular`);
    }
    const own = parameter.constraints().bounds();
    for (const [position, [{ span }, bound]] of zip(bounds, own).entries()) {
      const problem = boundProblem(parameter, bound, own.slice(0, position));
      if (problem) invalid(span, problem);
      requireExposable(user, bound, span);
    }
    const classes = all.filter((one) => declarationOf(one)?.form === 'class');
    if (
      classes.some((one) =>
        classes.some((other) => !isSubtype(one, other) && !isSubtype(other, one)),
      )
    ) {
      invalid(name.span, `the constraints of \`${name.text}\` conflict`);
    }
  }
}

function boundProblem(
  { syntax }: TypeParameter,
  bound: Type,
  earlier: readonly Type[],
): string | null {
  if (earlier.some((other) => sameType(other, bound))) return `${quoted(bound)} is listed twice`;
  if (isInterface(bound) || (bound.kind === 'variable' && !isValueType(bound))) return null;
  const symbol = declarationOf(bound);
  const isSpecial = ['Object', 'Array', 'ValueType'].some((name) => isKnown(bound, name));
  if (symbol?.form !== 'class' || symbol.isFinal || isSpecial) {
    return `${quoted(bound)} is not a valid constraint: that takes an interface, a class that is not sealed, or a type parameter`;
  }
  if (earlier.length > 0) return 'a class must come before the other constraints';
  const isKindGiven = syntax.keywords.includes('class') || syntax.keywords.includes('struct');
  return isKindGiven && !isKnown(bound, 'Enum')
    ? 'a class cannot be a constraint together with `class` or `struct`'
    : null;
}

/** `position` is the way in which values of this type flow, as a caller sees it. */
export function checkVariance(type: Type, position: Position, span: Span): void {
  if (type.kind === 'variable') {
    const { variance } = parameterOf(type).syntax;
    if (!variance || variance === position) return;
    const [kind, use] =
      variance === 'out' ? ['covariant', 'an input'] : ['contravariant', 'an output'];
    invalid(span, `invalid variance: \`${type.name}\` is ${kind}, but is used as ${use}`);
  }
  for (const [index, arg] of type.args.entries()) {
    const variance = elementTypeOf(type)
      ? 'out'
      : type.kind === 'object'
        ? varianceOf(type.class, index)
        : null;
    const flipped = position === 'in' ? 'out' : 'in';
    checkVariance(
      arg,
      !variance || position === 'both' ? 'both' : variance === 'out' ? position : flipped,
      span,
    );
  }
}
