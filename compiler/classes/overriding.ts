/** Which method overrides which, and so what runs when an inherited method is called. */
import type { Inherited, ObjectClass } from '../core/objects';
import { isSubclass, ownType, superclassesOf } from '../core/subtyping';
import { sideTable } from '../side-table';
import { cached } from '../support';
import { headerIn, isSubsignature } from './members';
import type { Relations } from './relations';
import { symbolOf, type ClassSymbol, type MethodSymbol } from './symbols';

/** In `origin`, an inherited method also overrides those of the interfaces that `origin` adds. */
export function overrides(
  relations: Relations,
  method: MethodSymbol,
  other: MethodSymbol,
  origin: ClassSymbol,
): boolean {
  if (method === other) return true;
  if (method.form !== 'virtual' || other.form !== 'virtual') return false;
  const matchesIn = (owner: ClassSymbol): boolean =>
    (other.access === 'public' || !owner.isInterface) &&
    isSubsignature(relations, headerIn(ownType(owner), method), headerIn(ownType(owner), other));
  if (isSubclass(method.owner, other.owner) && matchesIn(method.owner)) return true;
  return !method.isAbstract && (other.isAbstract || other.owner.isInterface) && matchesIn(origin);
}

const chains = sideTable<ClassSymbol, ReadonlyMap<string, readonly ClassSymbol[]>>();

/** Of the class and its superclasses, those that declare a method of this name. */
function declarersOf(origin: ClassSymbol, name: string): readonly ClassSymbol[] {
  const byName = cached(chains, origin, () => {
    const table = new Map<string, ClassSymbol[]>();
    for (const owner of superclassesOf(origin).map(symbolOf)) {
      const names = new Set(owner.declaredMethods().map((method) => method.name));
      for (const declared of names) cached(table, declared, () => []).push(owner);
    }
    return table;
  });
  return byName.get(name) ?? [];
}

/** The nearest method of `origin` or a superclass that overrides `method`, or is it. */
export function implementationOf(
  relations: Relations,
  method: MethodSymbol,
  origin: ClassSymbol,
): MethodSymbol | null {
  for (const owner of declarersOf(origin, method.name)) {
    const found = owner
      .methodsNamed(method.name)
      .filter((candidate) => overrides(relations, candidate, method, origin));
    const best = found.findLast(({ isAbstract }) => !isAbstract) ?? found[0];
    if (best) return best;
  }
  return null;
}

/** Each superclass with its interfaces, then the class's own; in each, the last method first. */
export function inheritedBy(relations: Relations, origin: ClassSymbol): Inherited[] {
  const supertypes = new Set<ObjectClass>();
  const visit = (owner: ObjectClass): void => {
    if (supertypes.has(owner)) return;
    supertypes.add(owner);
    for (const parent of owner.interfaces()) visit(parent.class);
  };
  superclassesOf(origin).slice(1).forEach(visit);
  for (const parent of origin.interfaces()) visit(parent.class);

  const methods = [...supertypes].flatMap((one) => symbolOf(one).declaredMethods().toReversed());
  return methods.flatMap((method): Inherited[] => {
    const implementation = method.form === 'virtual' && implementationOf(relations, method, origin);
    if (!implementation) return [];
    const isForwarded = implementation === method && isExposedBy(origin, method);
    return implementation === method && !isForwarded
      ? []
      : [{ method, implementation, isForwarded }];
  });
}

/** Reflection could not call a public method that a public class inherits from a hidden one. */
function isExposedBy(origin: ClassSymbol, method: MethodSymbol): boolean {
  return (
    origin.access === 'public' &&
    method.access === 'public' &&
    method.owner.access !== 'public' &&
    !method.isAbstract &&
    !method.isFinal
  );
}
