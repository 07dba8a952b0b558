/**
 * Types and instances once no variable is left.
 *
 * A *closed* type has no variables and no projections. Closed types are interned, so equal types
 * are one object, and a type that doubles at every call still costs one node per call.
 *
 * Instances never overlap, so a closed constraint has at most one proof. To find it, match each
 * candidate's head; where several match, keep the one whose context holds.
 */
import { at, cached, present, zip } from '../support';
import type {
  ClassDeclaration,
  Constraint,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from './declarations';
import { ListMap } from './list-map';
import { erasureOf } from './subtyping';
import {
  applyType,
  fieldTypes,
  isUnsized,
  mapArguments,
  NO_BINDINGS,
  sameType,
  splitLast,
  substitution,
  wildcard,
  type AppliedType,
  type Substitution,
  type Type,
  type TypeVariable,
} from './types';

/** A function with a body, at closed type arguments. */
export interface Target {
  readonly function: FunctionDeclaration;
  readonly typeArgs: readonly Type[];
}

interface Selection {
  readonly instance: InstanceDeclaration;
  readonly bindings: Map<TypeVariable, Type>;
}

interface Measure {
  /** A number that no other type has, and a comma. */
  readonly key: string;
  readonly depth: number;
  readonly hasStandIn: boolean;
  /** The same in every program; `null` for a type of the program's own, or a very large one. */
  readonly spelling: string | null;
}

const LONGEST_SPELLING = 200;

export class ClosedWorld {
  /** By head, and then by arguments. */
  private readonly interned = new ListMap<string | Type, AppliedType>();
  private readonly measures = new Map<Type, Measure>();
  private readonly selections = new ListMap<string | Type, Selection | 'none'>();
  private readonly proofs = new ListMap<string | Type, Selection>();
  private readonly fieldLists = new Map<Type, (readonly AppliedType[])[]>();
  /** Closes a type that has no parameters in it. */
  readonly intern = this.closer(NO_BINDINGS);

  /** An object type that is nested deeper than `deepest` has wildcards for its arguments. */
  constructor(
    private readonly instances: Pick<Program, 'instancesOf'>,
    private readonly deepest: number = Infinity,
  ) {}

  /** A function that closes the types of one body. A captured wildcard keeps only its bound. */
  closer(bindings: Substitution): (type: Type) => AppliedType {
    const known = new Map<Type, AppliedType>();
    const close = (type: Type): AppliedType => {
      if (type.kind === 'variable') return close(bindings.get(type) ?? someTypeFor(type));
      if (this.measures.has(type)) return type;
      let closed = known.get(type);
      if (!closed) known.set(type, (closed = this.reduce(mapArguments(type, close))));
      return closed;
    };
    return close;
  }

  closerFor(target: Target): (type: Type) => AppliedType {
    const { typeParameters } = target.function.signature();
    if (typeParameters.length === 0) return this.intern;
    return this.closer(substitution(typeParameters, target.typeArgs));
  }

  /** Equal for two lists of closed types exactly when the lists are equal. */
  keyOf(types: readonly Type[]): string {
    let key = '';
    for (const type of types) key += this.measure(type).key;
    return key;
  }

  /** Like `keyOf`, but valid across programs. `null` unless the types are all the prelude's. */
  portableKeyOf(types: readonly Type[]): string | null {
    let key = '';
    for (const type of types) {
      const { spelling } = this.measure(type);
      if (spelling === null) return null;
      key = key ? `${key},${spelling}` : spelling;
    }
    return key;
  }

  depthOf(type: Type): number {
    return this.measure(type).depth;
  }

  hasStandIn(type: Type): boolean {
    return this.measure(type).hasStandIn;
  }

  fieldsOf(type: Type, variant: number): readonly AppliedType[] {
    const lists = cached(this.fieldLists, type, () => []);
    return (lists[variant] ??= fieldTypes(type, variant).map(this.intern));
  }

  /** The body that a call runs: for a class's method, the instance's or else the default. */
  targetOf(callee: FunctionDeclaration, typeArgs: readonly Type[]): Target {
    const owner = callee.methodOf;
    if (!owner) return { function: callee, typeArgs };
    const count = owner.parameters.length;
    const { instance, bindings } = this.proven(owner, typeArgs.slice(0, count));
    const method = instance.method(callee);
    if (!method) return { function: callee, typeArgs };
    const outer = instance.typeParameters.map(this.closer(bindings));
    return { function: method, typeArgs: [...outer, ...typeArgs.slice(count)] };
  }

  private measure(type: Type): Measure {
    return present(this.measures.get(type), 'closed type');
  }

  private reduce(type: AppliedType): AppliedType {
    if (type.kind === 'projection') {
      const subject = at(type.args, 0);
      if (subject.kind === 'standIn') {
        return this.intern(at(subject.args, subject.members.indexOf(type.member)));
      }
      const { instance, bindings } = this.proven(type.member.owner, type.args);
      return this.closer(bindings)(instance.associatedType(type.member));
    }
    if (type.kind === 'application') {
      const whole = applyType(...type.args);
      if (whole.kind !== 'application') return this.reduce(whole);
    }
    if (type.kind === 'object' && type.args.some((arg) => this.depthOf(arg) >= this.deepest)) {
      return this.intern({ ...type, args: type.class.parameters.map(someTypeFor) });
    }
    const withHead = this.interned.after(type.head);
    const known = withHead.get(type.args);
    if (known) return known;
    withHead.set(type.args, type);
    this.measures.set(type, this.newMeasure(type));
    return type;
  }

  private newMeasure(type: AppliedType): Measure {
    let [depth, hasStandIn] = [1, type.kind === 'standIn'];
    for (const arg of type.args) {
      const inner = this.measure(arg);
      depth = Math.max(depth, inner.depth + 1);
      hasStandIn ||= inner.hasStandIn;
    }
    return { key: `${this.measures.size},`, depth, hasStandIn, spelling: this.spell(type) };
  }

  private spell(type: AppliedType): string | null {
    if (type.kind === 'dynamic') return null;
    const declaration = type.kind === 'data' ? type.data : type.kind === 'object' && type.class;
    const args = declaration && !declaration.inPrelude ? null : this.portableKeyOf(type.args);
    return args === null || args.length > LONGEST_SPELLING ? null : `${type.head}<${args}>`;
  }

  private proven(owner: ClassDeclaration, args: readonly Type[]): Selection {
    return cached(this.proofs.after(owner.id), args, () => this.prove(owner, args));
  }

  private prove(owner: ClassDeclaration, args: readonly Type[]): Selection {
    const candidates = this.matching(owner, args);
    const [only] = candidates;
    // The checker has proved the context. It is needed again only to fix a remaining parameter.
    const isSettled =
      candidates.length === 1 && only?.bindings.size === only?.instance.typeParameters.length;
    return present(isSettled ? only : this.select(owner, args), `instance of ${owner.name}`);
  }

  private select(owner: ClassDeclaration, args: readonly Type[]): Selection | null {
    const selection = cached(this.selections.after(owner.id), args, () => {
      const candidates = this.matching(owner, args);
      return candidates.find((candidate) => this.contextHolds(candidate)) ?? 'none';
    });
    return selection === 'none' ? null : selection;
  }

  private matching(owner: ClassDeclaration, args: readonly Type[]): Selection[] {
    const { head } = this.intern(at(args, 0));
    const found: Selection[] = [];
    for (const instance of this.instances.instancesOf(owner, head)) {
      if (clash(instance.head.args, args)) continue;
      const bindings = new Map<TypeVariable, Type>();
      if (matchAll(instance.head.args, args, bindings)) found.push({ instance, bindings });
    }
    return found;
  }

  /** An equality can fix a parameter that the head leaves open, so its constraint goes first. */
  private contextHolds({ instance, bindings }: Selection): boolean {
    const close = this.closer(bindings);
    const isBound = (type: Type): boolean =>
      type.kind === 'variable' ? bindings.has(type) : type.args.every(isBound);
    const holds = ({ class: owner, args, equalities }: Constraint): boolean =>
      this.select(owner, args.map(close)) !== null &&
      equalities.every(({ projection, type }) =>
        match(isBound(type) ? close(type) : type, close(projection), bindings),
      );

    const waiting = new Set(instance.context);
    while (waiting.size > 0) {
      const next = present(
        [...waiting].find((constraint) => constraint.args.every(isBound)),
        'constraint whose arguments are known',
      );
      if (!holds(next)) return false;
      waiting.delete(next);
    }
    return true;
  }
}

/** For a variable that stands for a type of objects, which nothing says more about. */
export function someTypeFor(variable: TypeVariable): Type {
  return wildcard('upper', erasureOf(variable));
}

function match(pattern: Type, closed: Type, bindings: Map<TypeVariable, Type>): boolean {
  // Only the instances of a closure have a projection in their head, and its type settles that.
  if (pattern === closed || pattern.kind === 'projection') return true;
  if (pattern.kind === 'variable') {
    if (isUnsized(closed) && !pattern.maybeUnsized) return false;
    return sameType(
      cached(bindings, pattern, () => closed),
      closed,
    );
  }
  if (pattern.kind === 'application') {
    const parts = splitLast(closed);
    return parts !== null && zip(pattern.args, parts).every((pair) => match(...pair, bindings));
  }
  if (closed.kind === 'variable' || pattern.head !== closed.head) return false;
  return matchAll(pattern.args, closed.args, bindings);
}

function matchAll(
  patterns: readonly Type[],
  closed: readonly Type[],
  bindings: Map<TypeVariable, Type>,
): boolean {
  return patterns.every((pattern, index) => match(pattern, at(closed, index), bindings));
}

/** A quick test that rules out most instances of a class that has many. */
function clash(patterns: readonly Type[], closed: readonly Type[]): boolean {
  for (let index = 0; index < patterns.length; index++) {
    const pattern = at(patterns, index);
    const type = at(closed, index);
    if (pattern.kind !== 'data' || type.kind === 'variable') continue;
    if (pattern.head !== type.head || clash(pattern.args, type.args)) return true;
  }
  return false;
}
