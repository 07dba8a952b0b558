/** Types that are still being inferred. */
import { mapArguments, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, cached } from '../../../support';

/** What an unknown may turn out to be. A literal without a suffix starts as one of the last two. */
export type Sort = 'any' | 'integer' | 'float';

export class Unknown implements TypeVariable {
  readonly kind = 'variable';
  readonly maybeUnsized = true;
  binding: Type | null = null;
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
  let known: Map<Type, Type> | undefined;
  const visit = (part: Type): Type => {
    const type = shallow(part);
    if (type.kind === 'variable' || type.args.length === 0) return type;
    return cached((known ??= new Map<Type, Type>()), type, () => mapArguments(type, visit));
  };
  return visit(root);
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
  private readonly trail: Unknown[] = [];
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
    this.unknowns.length = made;
    return result;
  }

  /** Binds nothing if it fails. */
  unify(left: Type, right: Type): boolean {
    return this.unifyAll([left], [right]);
  }

  unifyAll(left: readonly Type[], right: readonly Type[]): boolean {
    const mark = this.trail.length;
    const agree = left.every((type, index) => this.equate(type, at(right, index)));
    if (!agree) this.undoTo(mark);
    if (this.probes > 0) return agree;
    for (const unknown of this.trail.splice(0)) for (const watcher of unknown.watchers) watcher();
    return agree;
  }

  private undoTo(mark: number): void {
    for (const unknown of this.trail.splice(mark)) unknown.binding = null;
  }

  private equate(first: Type, second: Type): boolean {
    const [left, right] = [shallow(first), shallow(second)];
    if (left === right) return true;
    if (right instanceof Unknown && this.bind(right, left)) return true;
    if (left instanceof Unknown) return this.bind(left, right);
    if (left.kind === 'variable' || right.kind === 'variable') return false;
    return (
      left.head === right.head && left.args.every((arg, i) => this.equate(arg, at(right.args, i)))
    );
  }

  private bind(unknown: Unknown, type: Type): boolean {
    if (unknown.sort === 'integer' && !isInteger(type)) return false;
    if (unknown.sort === 'float' && !isFloat(type)) return false;
    const isCompound = type.kind !== 'variable' && type.args.length > 0;
    if (isCompound && unknownsIn([type]).includes(unknown)) return false;
    unknown.binding = type;
    this.trail.push(unknown);
    return true;
  }
}
