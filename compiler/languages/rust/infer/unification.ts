/** Types that are still being inferred. */
import { mapArguments, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, cached, present } from '../../../support';

/** What an unknown may turn out to be. A literal without a suffix starts as one of the last two. */
export type Sort = 'any' | 'integer' | 'float';

let unknownsMade = 0;

/** A clock that ticks with each new unknown. */
export function now(): number {
  return unknownsMade;
}

export class Unknown implements TypeVariable {
  readonly kind = 'variable';
  readonly maybeUnsized = true;
  binding: Type | null = null;
  /** No type from before this time has it in it, even through a binding. */
  since = ++unknownsMade;
  /** Called when it is bound for good. */
  readonly watchers: (() => void)[] = [];

  constructor(
    readonly sort: Sort,
    readonly span: Span,
  ) {}

  get name(): string {
    return this.sort === 'any' ? '_' : `{${this.sort}}`;
  }
}

/** Follows bindings at the top of a type. */
export function shallow(type: Type): Type {
  let current = type;
  while (current instanceof Unknown && current.binding) current = current.binding;
  return current;
}

/** Follows bindings throughout. Shared subterms are visited once, and stay shared. */
export function resolve(root: Type): Type {
  const top = shallow(root);
  if (top.kind === 'variable' || top.args.length === 0) return top;
  if (isSmall(top)) return resolveEach(top);
  const known = new Map<Type, Type>();
  const visit = (part: Type): Type => {
    const type = shallow(part);
    if (type.kind === 'variable' || type.args.length === 0) return type;
    return cached(known, type, () => mapArguments(type, visit));
  };
  return visit(top);
}

function resolveEach(part: Type): Type {
  const type = shallow(part);
  return type.kind === 'variable' ? type : mapArguments(type, resolveEach);
}

/** Sharing can make a type vast. One with few parts, as most are, is quicker to walk without a record. */
function isSmall(type: Type): boolean {
  return roomLeftBy(type, SMALL_TYPE_PARTS) >= 0;
}

const SMALL_TYPE_PARTS = 12;

function roomLeftBy(part: Type, room: number): number {
  const type = shallow(part);
  let left = room - 1;
  if (type.kind === 'variable') return left;
  for (const arg of type.args) if (left >= 0) left = roomLeftBy(arg, left);
  return left;
}

/** As written: what an unknown is bound to is normal already. */
export function hasProjection(type: Type): boolean {
  return type.kind === 'projection' || (type.kind !== 'variable' && type.args.some(hasProjection));
}

/** Visits each at least once, and stops at the first that passes the test. */
export function someUnknown(root: Type, test: (unknown: Unknown) => boolean): boolean {
  const type = shallow(root);
  if (type.kind === 'variable') return type instanceof Unknown && test(type);
  if (!isSmall(type)) return unknownsIn([type]).some(test);
  return type.args.some((arg) => someUnknown(arg, test));
}

/** A quick test that passes whenever two lists would unify, with a variable standing for anything. */
export function mayUnify(left: readonly Type[], right: readonly Type[]): boolean {
  for (let index = 0; index < left.length; index++) {
    const one = shallow(at(left, index));
    const other = shallow(at(right, index));
    if (one.kind === 'variable' || other.kind === 'variable') continue;
    if (one.head !== other.head || !mayUnify(one.args, other.args)) return false;
  }
  return true;
}

/** Whether nothing at all is known about it. */
export function isOpen(type: Type): boolean {
  const top = shallow(type);
  return top instanceof Unknown && top.sort === 'any';
}

export function isInteger(type: Type): boolean {
  const top = shallow(type);
  return top instanceof Unknown ? top.sort === 'integer' : top.kind === 'int';
}

export function isFloat(type: Type): boolean {
  const top = shallow(type);
  return top instanceof Unknown ? top.sort === 'float' : top.kind === 'float';
}

export function unknownsIn(types: readonly Type[]): Unknown[] {
  const parts = new Set(types.map(shallow));
  for (const part of parts) {
    if (part.kind !== 'variable') for (const arg of part.args) parts.add(shallow(arg));
  }
  return [...parts].filter((part) => part instanceof Unknown);
}

export class Unifier {
  /** Every unknown that was made outside a probe. */
  readonly unknowns: Unknown[] = [];
  /** The unknowns whose bindings may yet be undone. */
  private trail: Unknown[] = [];
  private probes = 0;

  fresh(span: Span, sort: Sort = 'any'): Unknown {
    const unknown = new Unknown(sort, span);
    this.unknowns.push(unknown);
    return unknown;
  }

  /** Runs `attempt`, and then undoes all that it bound. */
  probe<T>(attempt: () => T): T {
    const [bound, made] = [this.trail.length, this.unknowns.length];
    this.probes++;
    const result = attempt();
    this.probes--;
    this.undoTo(bound);
    while (this.unknowns.length > made) this.unknowns.pop();
    return result;
  }

  /** Binds nothing if it fails. */
  unify(left: Type, right: Type): boolean {
    const mark = this.trail.length;
    return this.conclude(mark, this.equate(left, right));
  }

  unifyAll(left: readonly Type[], right: readonly Type[]): boolean {
    const mark = this.trail.length;
    return this.conclude(mark, this.equateAll(left, right));
  }

  private conclude(mark: number, agree: boolean): boolean {
    if (!agree) this.undoTo(mark);
    if (this.probes > 0 || this.trail.length === 0) return agree;
    const bound = this.trail;
    this.trail = [];
    for (const unknown of bound) for (const watcher of unknown.watchers) watcher();
    return agree;
  }

  private undoTo(mark: number): void {
    while (this.trail.length > mark) present(this.trail.pop(), 'unknown').binding = null;
  }

  private equateAll(left: readonly Type[], right: readonly Type[]): boolean {
    return left.every((type, index) => this.equate(type, at(right, index)));
  }

  private equate(first: Type, second: Type): boolean {
    const left = shallow(first);
    const right = shallow(second);
    if (left === right) return true;
    if (right instanceof Unknown && this.bind(right, left)) return true;
    if (left instanceof Unknown) return this.bind(left, right);
    if (left.kind === 'variable' || right.kind === 'variable') return false;
    return left.head === right.head && this.equateAll(left.args, right.args);
  }

  private bind(unknown: Unknown, type: Type): boolean {
    if (unknown.sort === 'integer' && !isInteger(type)) return false;
    if (unknown.sort === 'float' && !isFloat(type)) return false;
    const occurs = someUnknown(type, (inner) => {
      inner.since = Math.min(inner.since, unknown.since);
      return inner === unknown;
    });
    if (occurs) return false;
    unknown.binding = type;
    this.trail.push(unknown);
    return true;
  }
}
