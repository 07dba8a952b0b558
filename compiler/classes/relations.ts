/**
 * Subtyping, and the relations that it is made of.
 *
 * `C<A>` is a subtype of `C<P>` if `P` *contains* `A`: the two are the same, or `P` is a wildcard
 * whose bound `A` respects. Before its supertypes are looked at, a type with wildcards is
 * *captured*: each wildcard becomes a fresh variable, which stands for the one unknown type there.
 *
 * The same rules drive inference. Where they meet an *unknown*, they record a bound on it.
 */
import { asSuper, isObjectLike, isRaw, isRoot } from '../core/subtyping';
import {
  mapArguments,
  sameType,
  substitute,
  type ObjectType,
  type Type,
  type TypeVariable,
  type Wildcard,
} from '../core/types';
import { at, lazy, zip } from '../support';
import { greatestLowerBound } from './lattice';
import { upperBound, type Platform } from './symbols';

export type BoundKind = 'lower' | 'equal' | 'upper';

export interface Unknowns {
  has(variable: TypeVariable): boolean;
  /** Whether the new bound is consistent with the others. */
  add(variable: TypeVariable, kind: BoundKind, bound: Type): boolean;
}

export interface Capture extends TypeVariable {
  readonly wildcard: Wildcard;
}

/** An `unchecked` conversion takes a raw type to be a parameterised one. */
export type Conversion = 'checked' | 'unchecked' | null;

export function isCapture(type: Type): type is Capture {
  return 'wildcard' in type;
}

export function hasWildcards(type: Type): boolean {
  return type.kind === 'object' && type.args.some(({ kind }) => kind === 'wildcard');
}

export function isUnbounded(type: Type): boolean {
  return type.kind === 'wildcard' && type.side === 'upper' && isRoot(type.args[0]);
}

/** Whether the type is all there at run time. */
export function isReifiable(type: Type): boolean {
  if (type.kind === 'objectArray') return isReifiable(type.args[0]);
  if (type.kind === 'object') return type.args.every(isUnbounded);
  return type.kind !== 'variable' && type.kind !== 'intersection';
}

export function captureOf(wildcard: Wildcard, upper: () => Type): Capture {
  const lower = wildcard.side === 'lower' ? wildcard.args[0] : null;
  const bounds = { upper: lazy(upper), lower };
  return { kind: 'variable', name: 'capture', maybeUnsized: false, bounds, wildcard };
}

/** A captured variable gives way to its upper bound. */
export function uncaptured(type: Type): Type {
  return isCapture(type) ? uncaptured(upperBound(type)) : type;
}

export class Relations {
  constructor(
    readonly platform: Platform,
    private readonly unknowns: Unknowns | null = null,
  ) {}

  capture(type: Type): Type {
    if (type.kind !== 'object' || !hasWildcards(type)) return type;
    const plain = new Relations(this.platform);
    const bindings = new Map<TypeVariable, Type>();
    const args = zip(type.class.parameters, type.args).map(([parameter, arg]) => {
      const declared = (): Type => substitute(upperBound(parameter), bindings);
      let captured = arg;
      if (arg.kind === 'wildcard' && arg.side === 'upper') {
        const [bound] = arg.args;
        captured = captureOf(arg, () => greatestLowerBound(plain, [bound, declared()]) ?? bound);
      } else if (arg.kind === 'wildcard') {
        const isPinned = sameType(arg.args[0], upperBound(parameter));
        captured = isPinned ? arg.args[0] : captureOf(arg, declared);
      }
      bindings.set(parameter, captured);
      return captured;
    });
    let index = 0;
    return mapArguments(type, () => at(args, index++));
  }

  isSubtype(type: Type, supertype: Type): boolean {
    return this.isSubtypeAsIs(this.isUnknown(supertype) ? type : this.capture(type), supertype);
  }

  /** Without capture. */
  isSubtypeAsIs(type: Type, supertype: Type): boolean {
    if (type === supertype) return true;
    if (type.kind === 'wildcard') return this.isSubtypeAsIs(this.upperOf(type), supertype);
    if (supertype.kind === 'wildcard') {
      return supertype.side === 'lower' && this.isSubtypeAsIs(type, supertype.args[0]);
    }
    if (!isObjectLike(type) || !isObjectLike(supertype)) {
      return (
        !isObjectLike(type) && !isObjectLike(supertype) && this.platform.widens(type, supertype)
      );
    }
    if (type.kind === 'null' || supertype.kind === 'null') return type.kind === 'null';
    if (this.isUnknown(supertype)) return this.bound(supertype, 'lower', type);
    if (supertype.kind === 'intersection') {
      return supertype.args.every((part) => this.isSubtypeAsIs(type, part));
    }
    if (this.isUnknown(type)) return this.bound(type, 'upper', supertype);
    if (supertype.kind === 'variable') return this.isBelowVariable(type, supertype);
    if (type.kind === 'variable') return this.isSubtypeAsIs(upperBound(type), supertype);
    if (supertype.kind === 'object') return this.isBelowClass(type, supertype);
    if (type.kind !== 'objectArray' || supertype.kind !== 'objectArray') return false;
    const [element, wanted] = [type.args[0], supertype.args[0]];
    return isObjectLike(element) ? this.isSubtypeAsIs(element, wanted) : sameType(element, wanted);
  }

  isSame(left: Type, right: Type): boolean {
    if (left === right) return true;
    if (this.isUnknown(right)) return this.equate(right, left);
    if (this.isUnknown(left)) return this.equate(left, right);
    if (left.kind === 'variable' || right.kind === 'variable' || left.head !== right.head) {
      return false;
    }
    const others: readonly Type[] = right.args;
    if (left.kind === 'intersection') {
      const isPeer = (one: Type, other: Type): boolean =>
        one.kind === 'object' && other.kind === 'object'
          ? one.class === other.class
          : one === other;
      return left.args.every((part) =>
        others.some((other) => isPeer(part, other) && this.isSame(part, other)),
      );
    }
    return left.args.every((arg, index) => this.isSame(arg, at(others, index)));
  }

  /** Where `arg` is a wildcard with no upper bound of its own, it has that of `parameter`. */
  contains(pattern: Type, arg: Type, parameter?: TypeVariable): boolean {
    if (pattern.kind !== 'wildcard') return this.isSame(pattern, arg);
    if (isUnbounded(pattern) || (isCapture(arg) && arg.wildcard === pattern)) return true;
    const [bound] = pattern.args;
    if (pattern.side === 'lower') return this.isSubtypeAsIs(bound, arg);
    const isOpen = arg.kind === 'wildcard' && (arg.side === 'lower' || isUnbounded(arg));
    return this.isSubtypeAsIs(isOpen && parameter ? upperBound(parameter) : arg, bound);
  }

  /** Subtyping, or else the conversion of a raw type. */
  conversion(type: Type, target: Type): Conversion {
    if (type.kind === 'objectArray' && target.kind === 'objectArray') {
      const [element, wanted] = [type.args[0], target.args[0]];
      if (!isObjectLike(element)) return sameType(element, wanted) ? 'checked' : null;
      return this.isSubtypeAsIs(element, wanted) ? 'checked' : this.fromRaw(element, wanted);
    }
    return this.isSubtype(type, target) ? 'checked' : this.fromRaw(type, target);
  }

  /** As `conversion`, with boxing or unboxing first where just one of the two is primitive. */
  looseConversion(type: Type, target: Type): Conversion {
    if (isObjectLike(type) === isObjectLike(target)) return this.conversion(type, target);
    const { platform } = this;
    if (this.isUnknown(type)) return this.conversion(type, platform.box(target));
    const converted = isObjectLike(type) ? platform.unbox(type) : platform.box(type);
    return converted && this.isSubtype(converted, target) ? 'checked' : null;
  }

  private fromRaw(type: Type, target: Type): Conversion {
    if (this.isUnknown(type)) return null;
    if (type.kind === 'objectArray' && target.kind === 'objectArray') {
      return this.fromRaw(type.args[0], target.args[0]);
    }
    const found = target.kind === 'object' && asSuper(type, target.class);
    if (!found || !isRaw(found)) return null;
    return isReifiable(target) ? 'checked' : 'unchecked';
  }

  private isBelowVariable(type: Type, variable: TypeVariable): boolean {
    const lower = variable.bounds?.lower;
    if (lower && type.kind !== 'intersection' && this.isSubtypeAsIs(type, lower)) return true;
    if (type.kind === 'variable') return this.isSubtypeAsIs(upperBound(type), variable);
    const parts = type.kind === 'intersection' ? type.args : [];
    return parts.some((one) => one.kind === 'variable' && this.isSubtypeAsIs(one, variable));
  }

  private isBelowClass(type: Type, supertype: ObjectType): boolean {
    const found = asSuper(type, supertype.class);
    if (!found || found.args.length < supertype.args.length) return false;
    return supertype.args.every((pattern, index) =>
      this.contains(pattern, at(found.args, index), found.class.parameters[index]),
    );
  }

  private upperOf(wildcard: Wildcard): Type {
    return wildcard.side === 'upper' ? wildcard.args[0] : this.platform.root();
  }

  private isUnknown(type: Type): type is TypeVariable & { isUnknown: true } {
    return type.kind === 'variable' && this.unknowns !== null && this.unknowns.has(type);
  }

  private equate(unknown: TypeVariable, type: Type): boolean {
    return isObjectLike(type) && this.bound(unknown, 'equal', type);
  }

  private bound(unknown: TypeVariable, kind: BoundKind, type: Type): boolean {
    return this.unknowns !== null && this.unknowns.add(unknown, kind, type);
  }
}
