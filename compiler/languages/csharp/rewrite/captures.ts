/**
 * Finds what the lambdas and local functions in a method capture.
 *
 * A *scope* is a function or a block that declares variables. Those of its variables that another
 * function uses make up its *environment*. A function *needs* each environment from outside itself
 * that it uses, or that a function which it makes or calls needs. A value that never changes, such
 * as `this`, is needed in the same way, and is simply copied.
 */
import type { Expression, Local } from '../../../core/expressions';
import type { Method } from '../../../core/objects';
import { childrenOf } from '../../../core/walk';
import { isClosure, isScope, type Closure } from '../check/markers';

export interface Scope {
  readonly home: Routine;
  readonly captured: Set<Local>;
  /** The closures that stand directly in it, and the scopes. */
  readonly closures: Routine[];
  readonly inner: Scope[];
}

export class Routine {
  readonly needs = new Set<Scope | Local>();
  /** Those that it makes or calls. */
  readonly uses = new Set<Routine | Method>();
  /** That of its parameters and its outermost block. */
  readonly scope: Scope = { home: this, captured: new Set(), closures: [], inner: [] };

  /** The method itself has no closure. */
  constructor(readonly closure: Closure | null) {}
}

export class Captures {
  readonly root = new Routine(null);
  readonly routines = new Map<Closure | Method, Routine>();
  readonly scopeOfBlock = new Map<Expression, Scope>();
  readonly scopeOfLocal = new Map<Local, Scope>();
  private readonly mentions: [Routine, Local][] = [];

  constructor(parameters: readonly Local[], body: Expression) {
    this.visitRoutine(this.root, parameters, body);
    for (const [routine, local] of this.mentions) {
      const scope = this.scopeOfLocal.get(local);
      if (!scope || scope.home === routine) continue;
      if (local.mutable) scope.captured.add(local);
      routine.needs.add(local.mutable ? scope : local);
    }
    while (this.propagate());
  }

  /** Each scope before those in it. */
  scopes(from: Scope = this.root.scope): Scope[] {
    return [from, ...from.inner.flatMap((inner) => this.scopes(inner))];
  }

  routineFor(used: Routine | Method): Routine | undefined {
    return used instanceof Routine ? used : this.routines.get(used);
  }

  private visitRoutine(routine: Routine, parameters: readonly Local[], body: Expression): void {
    for (const local of parameters) this.scopeOfLocal.set(local, routine.scope);
    for (const part of body.kind === 'sequence' ? childrenOf(body) : [body]) {
      this.visit(part, routine.scope);
    }
  }

  private visit(node: Expression, scope: Scope): void {
    const { home } = scope;
    if (isClosure(node)) {
      const routine = new Routine(node);
      this.routines.set(node, routine);
      if (typeof node.of === 'string') home.uses.add(routine);
      else this.routines.set(node.of, routine);
      scope.closures.push(routine);
      scope.inner.push(routine.scope);
      return this.visitRoutine(routine, node.heading.parameters, node.body);
    }
    if (node.kind === 'local') this.mentions.push([home, node.local]);
    if (node.kind === 'let') this.scopeOfLocal.set(node.local, scope);
    if (node.kind === 'invoke') home.uses.add(node.method);
    let within = scope;
    if (isScope(node)) {
      within = { home, captured: new Set(), closures: [], inner: [] };
      scope.inner.push(within);
      this.scopeOfBlock.set(node, within);
    }
    for (const child of childrenOf(node)) this.visit(child, within);
  }

  /** Whether anything changed. */
  private propagate(): boolean {
    let hasChanged = false;
    for (const routine of this.routines.values()) {
      const before = routine.needs.size;
      for (const used of routine.uses) {
        for (const need of this.routineFor(used)?.needs ?? []) {
          const scope = 'home' in need ? need : this.scopeOfLocal.get(need);
          if (scope?.home !== routine) routine.needs.add(need);
        }
      }
      hasChanged ||= routine.needs.size > before;
    }
    return hasChanged;
  }
}
