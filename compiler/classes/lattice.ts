/**
 * Least upper and greatest lower bounds.
 *
 * The *closure* of a type is the list of all its supertypes, with variables first and then classes
 * by falling *rank*, the length of the longest path to the root. Both bounds keep the minimal
 * members of a closure, in that order but with interfaces last. The order matters, because an
 * intersection erases to its first part: for `String` and `Integer`, that is `Serializable`.
 */
import type { ObjectClass } from '../core/objects';
import { asSuper, boundOf, isObjectLike, isRaw, parentsOf, rawType } from '../core/subtyping';
import {
  intersection,
  NULL,
  objectArray,
  objectType,
  sameType,
  wildcard,
  type ObjectType,
  type Type,
  type TypeVariable,
} from '../core/types';
import { sideTable } from '../side-table';
import { at, cached, present, zip } from '../support';
import type { Relations } from './relations';
import { ancestorsOf, classesOf, isInterface, upperBounds, type ClassSymbol } from './symbols';

type Pair = readonly [Type, Type];

const ranks = sideTable<ObjectClass, number>();

function rankOf(owner: ObjectClass): number {
  return cached(ranks, owner, () =>
    Math.max(0, ...parentsOf(owner).map((parent) => 1 + rankOf(parent.class))),
  );
}

export function inClosureOrder(classes: Iterable<ClassSymbol>): ClassSymbol[] {
  return [...new Set(classes)].sort((a, b) => rankOf(b) - rankOf(a) || a.precedence - b.precedence);
}

function variablesAbove(type: Type): TypeVariable[] {
  if (type.kind === 'variable') return [type, ...upperBounds(type).flatMap(variablesAbove)];
  return type.kind === 'intersection' ? type.args.flatMap(variablesAbove) : [];
}

function classesAbove(type: Type): ClassSymbol[] {
  return classesOf(type).flatMap(ancestorsOf);
}

function minimal(relations: Relations, closure: readonly Type[]): Type[] {
  const kept = closure.filter(
    (type) => !closure.some((other) => other !== type && relations.isSubtypeAsIs(other, type)),
  );
  return [...kept.filter((type) => !isInterface(type)), ...kept.filter(isInterface)];
}

function allOf(relations: Relations, parts: readonly Type[]): Type {
  return parts.length > 1 ? intersection(parts) : (parts[0] ?? relations.platform.root());
}

/** `merging` holds the pairs whose arguments are being joined, where an endless type is cut off. */
export function leastUpperBound(
  relations: Relations,
  all: readonly Type[],
  merging: readonly Pair[] = [],
): Type {
  const types = all.filter(({ kind }) => kind !== 'null');
  const [first, ...rest] = types;
  if (!first) return NULL;
  if (types.some((type) => boundOf(type).kind === 'objectArray')) {
    return joinArrays(relations, types, merging);
  }

  const common = <T>(above: (type: Type) => T[]): T[] => {
    const others = rest.map((type) => new Set(above(type)));
    return above(first).filter((one) => others.every((set) => set.has(one)));
  };
  const erased = [...common(variablesAbove), ...inClosureOrder(common(classesAbove)).map(rawType)];
  const candidates = minimal(relations, erased).map((candidate) => {
    if (candidate.kind !== 'object') return candidate;
    return types
      .map((type) => present(asSuper(type, candidate.class), 'supertype'))
      .reduce((left, right) => merge(relations, left, right, merging));
  });
  return allOf(relations, candidates);
}

function joinArrays(relations: Relations, types: readonly Type[], merging: readonly Pair[]): Type {
  const elements = types.map(boundOf).flatMap((t) => (t.kind === 'objectArray' ? t.args : []));
  if (elements.length === types.length) {
    if (elements.every(isObjectLike)) {
      return objectArray(leastUpperBound(relations, elements, merging));
    }
    if (elements.every((element) => sameType(element, at(elements, 0)))) {
      return boundOf(at(types, 0));
    }
  }
  const anyArray = intersection(relations.platform.arrayInterfaces());
  const others = types.filter((type) => boundOf(type).kind !== 'objectArray');
  return others.length > 0 ? leastUpperBound(relations, [...others, anyArray], merging) : anyArray;
}

function merge(
  relations: Relations,
  left: ObjectType,
  right: ObjectType,
  merging: readonly Pair[],
): ObjectType {
  if (relations.isSame(left, right)) return left;
  if (isRaw(left) || isRaw(right)) return rawType(left.class);
  const root = relations.platform.root();
  const upper = (arg: Type): Type => {
    if (arg.kind !== 'wildcard') return arg;
    return arg.side === 'upper' ? upper(arg.args[0]) : root;
  };
  const isEndless = merging.some(([one, other]) => sameType(one, left) && sameType(other, right));
  const args = zip(left.args, right.args).map(([one, other]) => {
    if (relations.contains(one, other)) return one;
    if (relations.contains(other, one)) return other;
    if (isEndless) return wildcard('upper', root);
    const bounds = [upper(one), upper(other)];
    return wildcard('upper', leastUpperBound(relations, bounds, [...merging, [left, right]]));
  });
  return objectType(left.class, args);
}

/** `null` if no object could have all the types. */
export function greatestLowerBound(relations: Relations, types: readonly Type[]): Type | null {
  return types.reduce<Type | null>(
    (left, right) => left && meet(relations, left, right),
    relations.platform.root(),
  );
}

function meet(relations: Relations, left: Type, right: Type): Type | null {
  if (relations.isSubtypeAsIs(left, right)) return left;
  if (relations.isSubtypeAsIs(right, left)) return right;
  if (left.kind === 'objectArray' || right.kind === 'objectArray') return null;

  const variables = new Set([left, right].flatMap(variablesAbove));
  const classes = inClosureOrder([left, right].flatMap(classesAbove)).map((owner) =>
    present(asSuper(left, owner) ?? asSuper(right, owner), 'supertype'),
  );
  const parts = minimal(relations, [...variables, ...classes]);
  if (parts.filter((part) => !isInterface(part)).length <= 1) return allOf(relations, parts);

  const lowered = parts.map((part) => (part.kind === 'variable' && part.bounds?.lower) || part);
  const isStuck = lowered.every((part, index) => part === parts[index]);
  return isStuck ? null : greatestLowerBound(relations, lowered);
}

/** The two types as each of the nearest generic classes that both extend. */
export function commonParameterisations(left: Type, right: Type): [ObjectType, ObjectType][] {
  const above = new Set(classesAbove(right));
  const common = [...new Set(classesAbove(left))].filter((owner) => above.has(owner));
  const farther = new Set(common.flatMap((owner) => ancestorsOf(owner).slice(1)));
  return common.flatMap((owner): [ObjectType, ObjectType][] => {
    const [one, other] = [asSuper(left, owner), asSuper(right, owner)];
    return !farther.has(owner) && one?.args.length && other?.args.length ? [[one, other]] : [];
  });
}
