/**
 * Infers type arguments.
 *
 * Each type argument is an *unknown* with lower, equal and upper *bounds*. A type is *proper* if it
 * mentions no unknown that is still open.
 *
 * 1. Checking the arguments against the parameters adds bounds (see `Relations`).
 * 2. Each new bound is *incorporated*: checked against the unknown's others, so that from
 *    `Dog <: T` and `T <: U` follows `Dog <: U`.
 * 3. Unknowns are *solved* in order of dependency. One takes a proper equal bound if it has one, or
 *    else the least upper bound of its lower bounds, and only failing that the greatest lower bound
 *    of its upper bounds. So `Animal a = id(dog)` infers `Dog`, which is the type that a cast on the
 *    argument names.
 *
 * A generic call that is itself an argument brings its unknowns into the outer call's inference.
 */
import {
  mapArguments,
  sameType,
  someSubterm,
  substitute,
  type Type,
  type TypeVariable,
} from '../core/types';
import { present, reachable, zip } from '../support';
import { commonParameterisations, greatestLowerBound, leastUpperBound } from './lattice';
import {
  captureOf,
  isCapture,
  Relations,
  type BoundKind,
  type Capture,
  type Conversion,
  type Unknowns,
} from './relations';
import { boundedVariable, upperBound, upperBounds, type Platform } from './symbols';

/** Puts the inferred arguments into a type. */
export type Solution = (type: Type) => Type;

type BoundLists = Readonly<Record<BoundKind, readonly Type[]>>;

export const BOUND_KINDS = ['lower', 'equal', 'upper'] as const;
export const OPPOSITE = { lower: 'upper', equal: 'equal', upper: 'lower' } as const;

export class Inference implements Unknowns {
  /** These record bounds. */
  readonly relations: Relations;
  /** Whether a raw type has been taken for a parameterised one. */
  isUnchecked = false;
  private readonly plain: Relations;
  private bounds = new Map<TypeVariable, BoundLists>();
  /** Captured variables whose bounds mention unknowns, and so must be made anew once solved. */
  private captures = new Set<Capture>();
  private solved = new Map<TypeVariable, Type>();

  constructor(readonly platform: Platform) {
    this.relations = new Relations(platform, this);
    this.plain = new Relations(platform);
  }

  get isEmpty(): boolean {
    return this.bounds.size === 0;
  }

  get hasCaptures(): boolean {
    return this.captures.size > 0;
  }

  has(variable: TypeVariable): boolean {
    return this.bounds.has(variable);
  }

  boundsOf(unknown: TypeVariable): BoundLists {
    return present(this.bounds.get(unknown), 'unknown');
  }

  isProper(type: Type): boolean {
    return !someSubterm(type, (part) => this.isOpen(part));
  }

  introduce(unknowns: readonly TypeVariable[]): boolean {
    for (const unknown of unknowns) this.bounds.set(unknown, { lower: [], equal: [], upper: [] });
    return unknowns.every((unknown) =>
      upperBounds(unknown).every((bound) => this.add(unknown, 'upper', bound)),
    );
  }

  absorb(other: Inference): void {
    for (const [unknown, lists] of other.bounds) this.bounds.set(unknown, lists);
    for (const capture of other.captures) this.captures.add(capture);
  }

  /** Given a set of unknowns, it leaves out the others, as bounds too. */
  copy(only?: ReadonlySet<Type>): Inference {
    const copy = new Inference(this.platform);
    copy.absorb(this);
    const isKept = (type: Type): boolean =>
      type.kind !== 'variable' || !this.has(type) || only?.has(type) !== false;
    for (const [unknown, { lower, equal, upper }] of only ? this.bounds : []) {
      const lists = {
        lower: lower.filter(isKept),
        equal: equal.filter(isKept),
        upper: upper.filter(isKept),
      };
      if (isKept(unknown)) copy.bounds.set(unknown, lists);
      else copy.bounds.delete(unknown);
    }
    return copy;
  }

  /** Captures a type that mentions unknowns. */
  capture(type: Type): Type {
    const captured = this.plain.capture(type);
    if (captured === type || captured.kind === 'variable') return type;
    for (const arg of captured.args) {
      if (isCapture(arg) && !someSubterm(type, (part) => part === arg)) this.captures.add(arg);
    }
    return captured;
  }

  /** Notes an unchecked conversion. */
  allows(conversion: Conversion): boolean {
    if (conversion === 'unchecked') this.isUnchecked = true;
    return conversion !== null;
  }

  add(unknown: TypeVariable, kind: BoundKind, bound: Type): boolean {
    const before = this.boundsOf(unknown);
    if (bound === unknown || before[kind].some((known) => sameType(known, bound))) return true;
    this.bounds.set(unknown, { ...before, [kind]: [bound, ...before[kind]] });

    const isUnknown = bound.kind === 'variable' && this.has(bound);
    if (isUnknown && !this.add(bound, OPPOSITE[kind], unknown)) return false;
    return BOUND_KINDS.every((otherKind) =>
      before[otherKind].every((other) => this.agree(kind, bound, otherKind, other)),
    );
  }

  /** `null` if there is no solution. This inference is left as it is. */
  solve(given: ReadonlyMap<TypeVariable, Type> = new Map()): Solution | null {
    const work = this.copy();
    work.solved = new Map(given);
    for (let group = work.nextGroup(); group.length > 0; group = work.nextGroup()) {
      const { bounds, solved } = work;
      [work.bounds, work.solved] = [new Map(bounds), new Map(solved)];
      if (work.solveByBounds(group)) continue;
      [work.bounds, work.solved] = [bounds, solved];
      if (!work.solveByFreshVariables(group)) return null;
    }
    return (type) => substitute(type, work.solved);
  }

  private agree(kind: BoundKind, bound: Type, otherKind: BoundKind, other: Type): boolean {
    const order = BOUND_KINDS.indexOf(kind) - BOUND_KINDS.indexOf(otherKind);
    if (order < 0) return this.allows(this.relations.conversion(bound, other));
    if (order > 0) return this.allows(this.relations.conversion(other, bound));
    if (kind === 'equal') return this.relations.isSame(bound, other);
    if (kind === 'lower' || [bound, other].some((t) => t.kind === 'variable' && this.has(t))) {
      return true;
    }
    // No class extends one generic class in two ways.
    return commonParameterisations(bound, other).every(([left, right]) =>
      zip(left.args, right.args).every(
        ([a, b]) => a.kind === 'wildcard' || b.kind === 'wildcard' || this.relations.isSame(a, b),
      ),
    );
  }

  private isOpen(type: Type): boolean {
    if (type.kind !== 'variable' || this.solved.has(type)) return false;
    return this.has(type) || (isCapture(type) && this.captures.has(type));
  }

  private dependenciesOf(variable: TypeVariable): TypeVariable[] {
    const found: TypeVariable[] = [];
    const visit = (type: Type): void => {
      if (type.kind !== 'variable') type.args.forEach(visit);
      else if (this.isOpen(type)) found.push(type);
    };
    if (this.has(variable)) {
      BOUND_KINDS.forEach((kind) => this.boundsOf(variable)[kind].forEach(visit));
    } else if (isCapture(variable)) [upperBound(variable), variable.wildcard].forEach(visit);
    return found;
  }

  /** Open variables that all depend on one another, and on nothing else. */
  private nextGroup(): TypeVariable[] {
    const open = [...this.bounds.keys(), ...this.captures].filter((one) => this.isOpen(one));
    const edges = new Map(open.map((one) => [one, this.dependenciesOf(one)]));
    const closureOf = (start: TypeVariable): Set<TypeVariable> =>
      reachable([start], (one) => edges.get(one) ?? []);
    let group = new Set(open);
    for (const one of open) {
      if (group.has(one)) group = closureOf(one);
    }
    return open.filter((one) => group.has(one));
  }

  private properBounds(unknown: TypeVariable, kind: BoundKind): Type[] {
    const bounds = this.boundsOf(unknown)[kind];
    const types = bounds
      .filter((bound) => this.isProper(bound))
      .map((bound) => substitute(bound, this.solved));
    return types.filter((type, index) => types.findIndex((one) => sameType(one, type)) === index);
  }

  private solveByBounds(group: readonly TypeVariable[]): boolean {
    for (let open = group; open.length > 0; open = open.filter((one) => this.isOpen(one))) {
      const candidates = this.candidatesFor(open);
      if (candidates.length === 0 || !this.settle(candidates)) return false;
    }
    return true;
  }

  private candidatesFor(open: readonly TypeVariable[]): [TypeVariable, Type | null][] {
    const unknowns = open.filter((one) => this.has(one));
    for (const kind of ['equal', 'lower', 'upper'] as const) {
      const candidates = unknowns.flatMap((unknown): [TypeVariable, Type | null][] => {
        const [first, ...rest] = this.properBounds(unknown, kind);
        if (!first) return [];
        if (kind === 'equal' || rest.length === 0) return [[unknown, first]];
        const combine = kind === 'lower' ? leastUpperBound : greatestLowerBound;
        return [[unknown, combine(this.plain, [first, ...rest])]];
      });
      if (candidates.length > 0) return candidates;
    }
    return open.filter(isCapture).map((capture) => {
      const close = (type: Type): Type => substitute(type, this.solved);
      return [
        capture,
        captureOf(mapArguments(capture.wildcard, close), () => close(upperBound(capture))),
      ];
    });
  }

  /** For unknowns that only bound one another, as in `T extends Comparable<T>`. */
  private solveByFreshVariables(group: readonly TypeVariable[]): boolean {
    const candidates = group.map((one): [TypeVariable, Type | null] => {
      const uppers = this.has(one) ? this.boundsOf(one).upper : [upperBound(one)];
      const meet = (): Type | null => {
        const closed = uppers.map((bound) => substitute(bound, this.solved));
        return greatestLowerBound(this.plain, closed);
      };
      if (uppers.every((bound) => this.isProper(bound))) return [one, meet()];
      const isMutual = (bound: Type): boolean =>
        bound.kind === 'variable' && this.has(bound) && this.boundsOf(bound).upper.includes(one);
      const above = uppers.filter((bound) => !isMutual(bound));
      return [one, freshBelow(one.name, above, this.plain, () => this.solved)];
    });
    return this.settle(candidates);
  }

  private settle(candidates: readonly [TypeVariable, Type | null][]): boolean {
    for (const [variable, type] of candidates) {
      if (!type) return false;
      this.solved.set(variable, type);
    }
    return candidates.every(
      ([variable, type]) => !type || !this.has(variable) || this.holdsAt(variable, type),
    );
  }

  /** Checks the bounds with what is solved put in, which passes the news on to what is open. */
  private holdsAt(unknown: TypeVariable, type: Type): boolean {
    const lists = this.boundsOf(unknown);
    return BOUND_KINDS.every((kind) =>
      lists[kind].every((bound) => this.agree('equal', type, kind, substitute(bound, this.solved))),
    );
  }
}

function freshBelow(
  name: string,
  bounds: readonly Type[],
  plain: Relations,
  solved: () => ReadonlyMap<TypeVariable, Type>,
): TypeVariable {
  return boundedVariable(name, () => {
    const closed = bounds.map((bound) => substitute(bound, solved()));
    return greatestLowerBound(plain, closed) ?? plain.platform.root();
  });
}
