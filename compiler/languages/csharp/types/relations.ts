/**
 * Subtyping. A type's *ancestry* is its class, and every class and interface above that. Unlike in
 * Java, one generic interface may occur there with several lists of arguments.
 */
import type { ObjectClass } from '../../../core/objects';
import { ownType, parentsOf, seenFrom } from '../../../core/subtyping';
import { isScalar, sameType, type ObjectType, type Type } from '../../../core/types';
import { pastLimit } from '../../../diagnostics/diagnostic';
import { LIMITS } from '../../../limits';
import { sideTable } from '../../../side-table';
import { at, cached, present, reachable } from '../../../support';
import { known, rootType } from '../symbols/library';
import { KEYWORDS } from '../symbols/primitives';
import { parameterOf } from '../symbols/scope';
import { declarationOf, isKnown } from '../symbols/type';

/** The class in which the members of a type are declared. A type variable has none. */
export function classOf(type: Type): ObjectType | null {
  if (type.kind === 'variable') return null;
  if (type.kind === 'object') return type;
  if (type.kind === 'objectArray') return known('Vector`1').site(type.args);
  if (isScalar(type)) return known(present(KEYWORDS.get(type.head), 'primitive')).site();
  return declarationOf(type)?.site(type.args) ?? null;
}

function distinct(types: readonly ObjectType[]): ObjectType[] {
  return types.filter((type, index) => types.findIndex((one) => sameType(one, type)) === index);
}

const ancestries = sideTable<ObjectClass, readonly ObjectType[]>();

/** Classes from the nearest, and then interfaces. */
export function ancestryOf(type: Type): readonly ObjectType[] {
  if (type.kind === 'variable') {
    const implicit = isValueType(type) ? known('ValueType').site() : rootType();
    const bounds = boundsOf(type).filter(({ kind }) => kind !== 'variable');
    return inOrder([...bounds, implicit].flatMap(ancestryOf));
  }
  const site = classOf(type);
  if (!site) return [];
  const declared = cached(ancestries, site.class, () =>
    inOrder([ownType(site.class), ...parentsOf(site.class).flatMap(ancestryOf)]),
  );
  return site.args.length > 0 ? declared.map((one) => seenFrom(site, one) as ObjectType) : declared;
}

/** An interface stays ahead of all that is above it, the root included. */
function inOrder(types: readonly ObjectType[]): ObjectType[] {
  const [first, ...rest] = distinct(types);
  const depth = (type: ObjectType): number =>
    type.class.isInterface ? 0 : classesAbove(type).length;
  return first ? [first, ...rest.sort((left, right) => depth(right) - depth(left))] : [];
}

/** The class itself, and then each superclass. */
export function classesAbove(site: ObjectType): ObjectType[] {
  const chain = [site];
  for (let up = site.class.superclass(); up; up = up.class.superclass()) {
    chain.push(seenFrom(at(chain, chain.length - 1), up) as ObjectType);
  }
  return chain;
}

/** Those that the class names, and their bases; but not those that it only inherits. */
export function interfacesListedBy(owner: ObjectClass): ObjectType[] {
  return distinct(owner.interfaces().flatMap(ancestryOf)).filter((one) => one.class.isInterface);
}

export function hasAncestor(type: Type, ancestor: ObjectClass): boolean {
  return ancestryOf(type).some((one) => one.class === ancestor);
}

export function ancestorsIn(type: Type, ancestor: ObjectClass): ObjectType[] {
  return ancestryOf(type).filter((one) => one.class === ancestor);
}

/** The constraints of a variable, and those of the variables among them. */
export function boundsOf(type: Type): Type[] {
  const direct = (one: Type): readonly Type[] =>
    one.kind === 'variable' ? parameterOf(one).constraints().bounds() : [];
  return [...reachable(direct(type), direct)];
}

/** For a variable, this and the next say what its constraints prove. Neither may hold. */
export function isValueType(type: Type): boolean {
  if (type.kind !== 'variable') return type.kind === 'data' || isScalar(type);
  return parameterOf(type).constraints().keywords.includes('struct');
}

export function isReferenceType(type: Type): boolean {
  if (type.kind !== 'variable') return type.kind === 'object' || type.kind === 'objectArray';
  const isProperClass = (bound: Type): boolean =>
    declarationOf(bound)?.form === 'class' &&
    !['Object', 'ValueType', 'Enum'].some((name) => isKnown(bound, name));
  return (
    parameterOf(type).constraints().keywords.includes('class') || boundsOf(type).some(isProperClass)
  );
}

export function varianceOf(owner: ObjectClass, index: number): 'in' | 'out' | null {
  return owner.isInterface ? parameterOf(at(owner.parameters, index)).syntax.variance : null;
}

/** By identity, a reference conversion or boxing. */
export function isSubtype(type: Type, supertype: Type, depth: number = 0): boolean {
  if (sameType(type, supertype)) return true;
  if (depth > LIMITS.nesting) {
    pastLimit(null, `variance nests deeper than the limit of ${LIMITS.nesting}`);
  }
  const refines = (from: Type, to: Type): boolean =>
    sameType(from, to) || (isReferenceType(from) && isSubtype(from, to, depth + 1));

  if (supertype.kind === 'variable') return boundsOf(type).includes(supertype);
  if (supertype.kind === 'objectArray') {
    return type.kind === 'objectArray' && refines(type.args[0], supertype.args[0]);
  }
  if (supertype.kind !== 'object') return false;
  const isArray = type.kind === 'objectArray' || isKnown(type, 'Vector`1');
  return ancestorsIn(type, supertype.class).some(({ args }) =>
    args.every((arg, index) => {
      const wanted = at(supertype.args, index);
      const variance = isArray ? 'out' : varianceOf(supertype.class, index);
      if (!variance) return sameType(arg, wanted);
      return variance === 'out' ? refines(arg, wanted) : refines(wanted, arg);
    }),
  );
}

/** Whether one reference could be both. */
export function couldBeBoth(from: Type, to: Type): boolean {
  if (isSubtype(from, to) || isSubtype(to, from)) return true;
  if (from.kind === 'objectArray' || to.kind === 'objectArray') {
    const elementIn = (type: Type): Type | undefined =>
      type.kind === 'objectArray' ||
      (isInterface(type) && hasAncestor(to.kind === 'objectArray' ? to : from, type.class))
        ? type.args[0]
        : undefined;
    const [one, other] = [elementIn(from), elementIn(to)];
    if (!one || !other) return false;
    return isReferenceType(one) && isReferenceType(other) && couldBeBoth(one, other);
  }
  const couldImplement = (type: Type, other: Type): boolean => {
    if (!isInterface(other)) return false;
    const symbol = declarationOf(type);
    const isOpen = symbol !== null && !symbol.isFinal && symbol.form !== 'delegate';
    return type.kind === 'variable' || isOpen;
  };
  return couldImplement(from, to) || couldImplement(to, from);
}

export function isInterface(type: Type): type is ObjectType & { isInterface: true } {
  return declarationOf(type)?.form === 'interface';
}
