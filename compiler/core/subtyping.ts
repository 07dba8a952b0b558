/** What follows from the declarations of classes alone: supertypes, and erasure. */
import { sideTable } from '../side-table';
import { at, cached, present } from '../support';
import type { ObjectClass } from './objects';
import {
  objectArray,
  objectType,
  substitute,
  substitution,
  type ObjectType,
  type Type,
} from './types';

const rawTypes = sideTable<ObjectClass, ObjectType>();
const ancestors = sideTable<ObjectClass, WeakMap<ObjectClass, ObjectType | null>>();

export function rawType(owner: ObjectClass): ObjectType {
  return cached(rawTypes, owner, () => objectType(owner, []));
}

/** The type of `this`. */
export function ownType(owner: ObjectClass): ObjectType {
  return owner.parameters.length === 0 ? rawType(owner) : objectType(owner, owner.parameters);
}

export function isRaw(type: Type): boolean {
  return type.kind === 'object' && type.args.length < type.class.parameters.length;
}

export function isRoot(type: Type): boolean {
  return type.kind === 'object' && type.class.superclass() === null;
}

/** Whether a value of this type is an object or null. */
export function isObjectLike(type: Type): boolean {
  switch (type.kind) {
    case 'object':
    case 'objectArray':
    case 'intersection':
    case 'null':
      return true;
    default:
      return type.kind === 'variable' && type.bounds !== undefined;
  }
}

/** The first bound that is not itself a variable. Any other type is its own bound. */
export function boundOf(type: Type): Type {
  let bound = type;
  while (bound.kind === 'variable' && bound.bounds) bound = bound.bounds.upper();
  return bound;
}

export function componentsOf(type: Type): readonly Type[] {
  return type.kind === 'intersection' ? type.args : [type];
}

/** Arguments are dropped, and a variable gives way to its leftmost bound. */
export function erasureOf(type: Type): Type {
  switch (type.kind) {
    case 'variable':
      return erasureOf(present(type.bounds, `bounds of ${type.name}`).upper());
    case 'object':
      return rawType(type.class);
    case 'objectArray': {
      const element = erasureOf(type.args[0]);
      return element === type.args[0] ? type : objectArray(element);
    }
    case 'intersection': {
      const first = at(type.args, 0);
      return first.kind === 'variable' ? rootAbove(erasureOf(first)) : erasureOf(first);
    }
    default:
      return type;
  }
}

function rootAbove(type: Type): Type {
  const parent = type.kind === 'object' && type.class.superclass();
  return parent ? rootAbove(parent) : type;
}

/** As declared, so in terms of the class's own parameters. The superclass comes first. */
export function parentsOf(owner: ObjectClass): readonly ObjectType[] {
  const superclass = owner.superclass();
  return superclass ? [superclass, ...owner.interfaces()] : owner.interfaces();
}

/** Puts the arguments of `site` into a type that its class declares. A raw site erases it. */
export function seenFrom(site: ObjectType, declared: Type): Type {
  if (isRaw(site)) return erasureOf(declared);
  if (site.args.length === 0) return declared;
  return substitute(declared, substitution(site.class.parameters, site.args));
}

/** The supertype of `type` whose class is `ancestor`, if it has one. */
export function asSuper(type: Type, ancestor: ObjectClass): ObjectType | null {
  switch (type.kind) {
    case 'object': {
      if (type.class === ancestor) return type;
      const declared = declaredAncestor(type.class, ancestor);
      return declared && (seenFrom(type, declared) as ObjectType);
    }
    case 'variable':
      return type.bounds ? asSuper(type.bounds.upper(), ancestor) : null;
    case 'intersection':
      return firstAsSuper(type.args, ancestor);
    case 'objectArray':
      return ancestor.includesArrays ? rawType(ancestor) : null;
    default:
      return null;
  }
}

function firstAsSuper(types: readonly Type[], ancestor: ObjectClass): ObjectType | null {
  for (const type of types) {
    const found = asSuper(type, ancestor);
    if (found) return found;
  }
  return null;
}

function declaredAncestor(owner: ObjectClass, ancestor: ObjectClass): ObjectType | null {
  const known = cached(ancestors, owner, () => new WeakMap<ObjectClass, ObjectType | null>());
  return cached(known, ancestor, () => firstAsSuper(parentsOf(owner), ancestor));
}

export function isSubclass(owner: ObjectClass, ancestor: ObjectClass): boolean {
  return owner === ancestor || declaredAncestor(owner, ancestor) !== null;
}

/** The class itself, and then each superclass. */
export function superclassesOf(owner: ObjectClass): ObjectClass[] {
  const chain = [owner];
  for (let up = owner.superclass(); up; up = up.class.superclass()) chain.push(up.class);
  return chain;
}

/** Both types are erased. */
export function isErasedSubtype(type: Type, supertype: Type): boolean {
  if (type.kind === 'null') return isObjectLike(supertype);
  if (supertype.kind === 'object') return asSuper(type, supertype.class) !== null;
  if (type.kind === 'objectArray' && supertype.kind === 'objectArray') {
    return isErasedSubtype(type.args[0], supertype.args[0]);
  }
  return type.kind !== 'variable' && supertype.kind !== 'variable' && type.head === supertype.head;
}
