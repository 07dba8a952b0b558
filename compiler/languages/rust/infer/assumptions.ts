/** What may be assumed, with all that follows from it, and the evidence for each. */
import {
  substituteConstraint,
  type AssociatedType,
  type Evidence,
} from '../../../core/declarations';
import { sameType, substitution, type Type } from '../../../core/types';
import { at } from '../../../support';
import type { TraitReference } from '../items/context';

export interface Assumption {
  readonly bound: TraitReference;
  readonly evidence: () => Evidence;
}

export function sameArguments(left: readonly Type[], right: readonly Type[]): boolean {
  return left.every((type, index) => sameType(type, at(right, index)));
}

/** The bounds that a trait declares, as consequences of one use of it. */
export function impliedBy({ bound: { class: owner, args }, evidence }: Assumption): Assumption[] {
  const bindings = substitution(owner.parameters, args);
  return owner.generics.bounds().map((declared) => ({
    bound: substituteConstraint(declared, bindings),
    evidence: () => ({
      kind: 'superclass',
      of: evidence(),
      index: owner.superclasses().indexOf(declared),
    }),
  }));
}

/** Breadth first, so that the shortest evidence for a bound comes first. */
export function withSupertraits(assumptions: readonly Assumption[]): Assumption[] {
  const all = [...assumptions];
  for (const assumption of all) {
    const subject = at(assumption.bound.args, 0);
    const isNew = ({ bound }: Assumption): boolean =>
      bound.equalities.length > 0 || !all.some((known) => sameBound(known.bound, bound));
    all.push(
      ...impliedBy(assumption)
        .filter(({ bound }) => at(bound.args, 0) === subject)
        .filter(isNew),
    );
  }
  return all;
}

export function asGivens(bounds: readonly TraitReference[]): Assumption[] {
  return bounds.map((bound, index) => ({ bound, evidence: () => ({ kind: 'given', index }) }));
}

/** Some bounds and all their supertraits, each once. The evidence takes the bounds as given. */
export function familyOf(bounds: readonly TraitReference[]): Assumption[] {
  return withSupertraits(asGivens(bounds)).filter(
    ({ bound }, index, all) => all.findIndex((other) => sameBound(other.bound, bound)) === index,
  );
}

export function sameBound(left: TraitReference, right: TraitReference): boolean {
  return left.class === right.class && sameArguments(left.args, right.args);
}

/** What some bounds or their supertraits say that an associated type is, at its trait's `args`. */
export function valueOfMember(
  bounds: readonly TraitReference[],
  member: AssociatedType,
  args: readonly Type[],
): Type | null {
  const equality = withSupertraits(asGivens(bounds))
    .flatMap(({ bound }) => bound.equalities)
    .find(({ projection }) => projection.member === member && sameArguments(projection.args, args));
  return equality?.type ?? null;
}
