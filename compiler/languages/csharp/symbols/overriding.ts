/** Which method overrides which, and which implements a method of an interface. */
import { seenFrom } from '../../../core/subtyping';
import {
  sameType,
  substitute,
  substitution,
  type ObjectType,
  type Type,
} from '../../../core/types';
import { at, lazy, zip } from '../../../support';
import { classesAbove } from '../types/relations';
import type { MethodSymbol } from './members';
import type { Constraints } from './scope';
import { declarationOf, type TypeSymbol } from './type';

/** A method, and its class with the arguments that some type gives it. */
export interface Sited {
  readonly method: MethodSymbol;
  readonly site: ObjectType;
}

export function methodsIn(site: ObjectType, name: string): Sited[] {
  return (declarationOf(site)?.methodsNamed(name) ?? []).map((method) => ({ method, site }));
}

export function ownSited(method: MethodSymbol): Sited {
  return { method, site: method.owner.site() };
}

/** Rewrites a type that the method declares, given its own type arguments. */
export function viewOf({ method, site }: Sited, typeArgs: readonly Type[]): (type: Type) => Type {
  const bindings = substitution(
    [...method.owner.parameters, ...method.typeParameters],
    [...site.args, ...typeArgs],
  );
  return (type) => (bindings.size > 0 ? substitute(type, bindings) : type);
}

export function haveSameParameters(one: Sited, other: Sited): boolean {
  const { typeParameters } = one.method;
  const [ours, theirs] = [one.method.syntax.parameters, other.method.syntax.parameters];
  if (typeParameters.length !== other.method.typeParameters.length) return false;
  if (ours.length !== theirs.length) return false;
  const [inOne, inOther] = [viewOf(one, typeParameters), viewOf(other, typeParameters)];
  return zip(one.method.parameters(), other.method.parameters()).every(
    ([left, right]) => left.mode === right.mode && sameType(inOne(left.type), inOther(right.type)),
  );
}

export function resultsOf(one: Sited, other: Sited): [Type, Type] {
  const resultOf = (of: Sited): Type => viewOf(of, one.method.typeParameters)(of.method.result());
  return [resultOf(one), resultOf(other)];
}

function inheritedNamesakes({ owner, name }: MethodSymbol): Sited[] {
  return classesAbove(owner.site())
    .slice(1)
    .flatMap((site) => methodsIn(site, name))
    .filter((one) => one.method.access !== 'private');
}

export function overriddenBy(method: MethodSymbol): Sited | null {
  if (!method.isOverride) return null;
  return (
    inheritedNamesakes(method).find((one) => haveSameParameters(ownSited(method), one)) ?? null
  );
}

function namesakesInInterface(method: MethodSymbol): Sited[] {
  const site = method.explicitInterface();
  return site?.kind === 'object' ? methodsIn(site, method.name) : [];
}

export function explicitlyImplementedBy(method: MethodSymbol): Sited | null {
  const own = ownSited(method);
  const isMatch = (one: Sited): boolean =>
    haveSameParameters(own, one) && sameType(...resultsOf(own, one));
  return namesakesInInterface(method).find(isMatch) ?? null;
}

/** Resolving `T?` in a parameter asks for `T`'s keywords, so these must not wait for parameters. */
export function inheritConstraints(method: MethodSymbol, index: number): Constraints | null {
  const { typeParameters, syntax } = method;
  const namesakes = method.isOverride ? inheritedNamesakes(method) : namesakesInInterface(method);
  const alike = namesakes.filter(
    (one) =>
      one.method.typeParameters.length === typeParameters.length &&
      one.method.syntax.parameters.length === syntax.parameters.length,
  );
  const [first] = alike;
  if (!first) return null;
  const constraintsIn = (one: Sited): Constraints =>
    at(one.method.typeParameters, index).constraints();
  const bounds = lazy(() => {
    const source = alike.find((one) => haveSameParameters(ownSited(method), one)) ?? first;
    return constraintsIn(source).bounds().map(viewOf(source, typeParameters));
  });
  return { keywords: constraintsIn(first).keywords, bounds };
}

/** What implements `wanted` for a type that lists its interface. Both are in that type's terms. */
export function implementationFor(owner: TypeSymbol, wanted: Sited): Sited | null {
  for (const site of classesAbove(owner.site())) {
    const alike = methodsIn(site, wanted.method.name).filter(
      (one) => haveSameParameters(one, wanted) && sameType(...resultsOf(one, wanted)),
    );
    const isExplicit = ({ method }: Sited): boolean => {
      const named = method.explicitInterface();
      return named !== null && sameType(seenFrom(site, named), wanted.site);
    };
    const found =
      alike.find(isExplicit) ??
      alike.find(({ method }) => method.access === 'public' && !method.isStatic);
    if (found) return found;
  }
  return null;
}
