/**
 * Whether a cast between two reference types could ever succeed. It cannot if the classes are
 * unrelated and no subclass could join them, or if the two give one generic class arguments that
 * are *provably distinct*.
 */
import {
  boundOf,
  componentsOf,
  erasureOf,
  isErasedSubtype,
  isObjectLike,
  ownType,
} from '../core/subtyping';
import {
  mapArguments,
  objectType,
  sameType,
  someSubterm,
  wildcard,
  type ObjectType,
  type Type,
  type TypeVariable,
} from '../core/types';
import { zip } from '../support';
import { commonParameterisations } from './lattice';
import { isCapture, isReifiable, isUnbounded, type Relations } from './relations';
import { boundedVariable, symbolOf } from './symbols';

/** Bounds can lead back to themselves, so past this depth nothing counts as proved. */
const DEEPEST_PROOF = 8;

export function isCastable(relations: Relations, from: Type, to: Type, depth: number = 0): boolean {
  if (from.kind === 'null' || to.kind === 'null' || depth > DEEPEST_PROOF) return true;
  const [left, right] = [boundOf(from), boundOf(to)];
  if (left.kind === 'intersection' || right.kind === 'intersection') {
    return componentsOf(left).every((one) =>
      componentsOf(right).every((other) => isCastable(relations, one, other, depth)),
    );
  }
  if (left.kind === 'objectArray' && right.kind === 'objectArray') {
    const elements = [left.args[0], right.args[0]] as const;
    if (!elements.every(isObjectLike)) return sameType(...elements);
    return isCastable(relations, ...elements, depth);
  }

  const erased = [erasureOf(left), erasureOf(right)] as const;
  const isRelated = isErasedSubtype(...erased) || isErasedSubtype(erased[1], erased[0]);
  if (left.kind !== 'object' || right.kind !== 'object') return isRelated;
  const couldImplement = (one: ObjectType, other: ObjectType): boolean =>
    other.class.isInterface && !symbolOf(one.class).isFinal;
  if (!isRelated && !couldImplement(left, right) && !couldImplement(right, left)) return false;
  return !conflict(relations, left, right, depth + 1);
}

/**
 * Whether the two give some class distinct arguments. Above a `Sub<?>` may be a `Cell<List<B>>` for
 * some `B`, which is not to say a `Cell<List<?>>`. So a wildcard goes up as a variable, and becomes
 * itself again only where it is a whole argument.
 */
function conflict(
  relations: Relations,
  left: ObjectType,
  right: ObjectType,
  depth: number,
): boolean {
  const wildcards = new Map<Type, Type>();
  const opened = (type: ObjectType): ObjectType =>
    mapArguments(type, (arg) => {
      if (arg.kind !== 'wildcard') return arg;
      const upper = arg.side === 'upper' ? arg.args[0] : relations.platform.root();
      const variable = boundedVariable('?', () => upper);
      wildcards.set(variable, arg);
      return variable;
    });
  const seen = (arg: Type): Type => wildcards.get(arg) ?? reopened(arg);
  return commonParameterisations(opened(left), opened(right)).some(([one, other]) =>
    zip(one.args, other.args).some(([a, b]) => areDistinct(relations, seen(a), seen(b), depth)),
  );
}

/** A lower bound counts here, as it did before capture. */
function reopened(arg: Type): Type {
  return isCapture(arg) && arg.wildcard.side === 'lower' ? arg.wildcard : arg;
}

function areDistinct(relations: Relations, left: Type, right: Type, depth: number): boolean {
  const cannotBeBelow = (type: Type, supertype: Type): boolean => {
    if (type.kind === 'variable') return !isCastable(relations, type, supertype, depth);
    if (!hasVariables(type) && !hasVariables(boundOf(supertype))) {
      return !relations.isSubtype(type, boundOf(supertype));
    }
    const relaxed = relax(relations, boundOf(supertype));
    return (
      !isErasedSubtype(erasureOf(type), erasureOf(relaxed)) ||
      !isCastable(relations, type, relaxed, depth)
    );
  };
  if (left.kind !== 'wildcard') {
    if (right.kind === 'wildcard') return areDistinct(relations, right, left, depth);
    return cannotBeBelow(left, right) || cannotBeBelow(right, left);
  }
  if (isUnbounded(left) || isUnbounded(right)) return false;
  const [bound] = left.args;
  if (right.kind !== 'wildcard') {
    return left.side === 'upper' ? cannotBeBelow(right, bound) : cannotBeBelow(bound, right);
  }
  const [other] = right.args;
  if (left.side === 'lower') return right.side === 'upper' && cannotBeBelow(bound, other);
  if (right.side === 'lower') return cannotBeBelow(other, bound);
  return !isCastable(relations, bound, other, depth);
}

function hasVariables(type: Type): boolean {
  return someSubterm(type, ({ kind }) => kind === 'variable');
}

/** An argument that mentions a variable could be anything. */
function relax(relations: Relations, type: Type): Type {
  if (type.kind === 'intersection') return mapArguments(type, (part) => relax(relations, part));
  if (type.kind !== 'object') return type;
  const anything = wildcard('upper', relations.platform.root());
  return mapArguments(type, (arg) => (hasVariables(arg) ? anything : arg));
}

/** Whether an object's class is enough to tell that a `from` is a `to`. */
export function isCheckable(relations: Relations, from: Type, to: Type): boolean {
  if (isReifiable(to) || relations.isSubtype(from, to)) return true;
  const source = boundOf(from);
  if (source.kind === 'objectArray' && to.kind === 'objectArray') {
    return isCheckable(relations, source.args[0], to.args[0]);
  }
  if (to.kind !== 'object') return false;

  const implied = new Map<TypeVariable, Type>();
  const match = (pattern: Type, type: Type): void => {
    if (pattern.kind === 'variable') implied.set(pattern, type);
    else if (type.kind !== 'variable' && type.head === pattern.head) {
      for (const [part, actual] of zip<Type, Type>(pattern.args, type.args)) match(part, actual);
    }
  };
  for (const [pattern, actual] of commonParameterisations(ownType(to.class), source)) {
    match(pattern, actual);
  }
  const anything = wildcard('upper', relations.platform.root());
  const args = to.class.parameters.map((parameter) => implied.get(parameter) ?? anything);
  return relations.isSubtype(objectType(to.class, args), to);
}
