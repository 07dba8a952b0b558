/**
 * Checking a body, and translating it to Core.
 *
 * Each construct has one function that does both, in two phases. At once, it works out the
 * construct's type, which may hold unknowns. Later, when the whole body is inferred, the `emit`
 * that it returned writes Core with the final types. So the *checked program* is a tree of
 * `Checked` values, and each typing rule sits beside its translation.
 */
import { substituteConstraint, type Evidence } from '../../../core/declarations';
import type * as core from '../../../core/expressions';
import { isScalar, NEVER, UNIT, type Substitution, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import { Solver } from '../infer/solver';
import { isOpen, resolve, shallow, unknownsIn, type Unknown } from '../infer/unification';
import { annotationsNeeded, quoted } from '../infer/unsatisfied';
import { TypeContext, type TraitReference } from '../items/context';
import type { Crate } from '../items/crate';
import type { FunctionItem, TraitItem } from '../items/items';
import { F64, I32 } from '../items/primitives';
import type { Scope } from '../items/scope';
import { requireWellFormed } from '../infer/well-formed';
import type * as ast from '../syntax/ast';
import type { Closure } from '../synthetic/closure';
import type { Opaque } from '../synthetic/opaque';
import type { Join } from './coercion';

/**
 * How a place is used, which picks `Deref` or `DerefMut`. A place is used `unique`ly when it holds
 * a `&mut` that is written through: it need not be mutable itself, but must not be shared.
 */
export type Access = 'read' | 'write' | 'unique';

export interface Checked {
  readonly type: Type;
  readonly span: Span;
  readonly emit: (access?: Access) => core.Expression;
}

export interface Variable {
  readonly type: Type;
  readonly mutable: boolean;
  /** Declared without a value, so that one plain assignment is allowed. */
  readonly isDeferred: boolean;
  /** The closure that declares it. */
  readonly closure: ClosureFrame | null;
  local(): core.Local;
}

/** A closure that is being checked or emitted. */
export interface ClosureFrame {
  readonly parent: ClosureFrame | null;
  /** What follows the function's name in its own. */
  readonly suffix: string;
  /** The variables from outside that it names. */
  readonly mentioned: Set<Variable>;
}

/** What `break` and `continue` can leave. */
export interface Breakable {
  readonly keyword: 'loop' | 'while' | 'for' | 'block';
  readonly name: string | null;
  readonly end: core.Label;
  readonly next: core.Label;
  readonly result: Join;
  isContinued: boolean;
}

export class BodyContext {
  readonly solver: Solver;
  readonly crate: Crate;
  breakables: Breakable[] = [];
  /** All of them, each after those within it. */
  readonly closures: Closure[] = [];
  closure: ClosureFrame | null = null;
  /** What the function's own opaque types stand for. */
  readonly hiddenTypes = new Map<Opaque, Type>();
  /** The unknowns that only a diverging expression has flowed into. */
  readonly diverging = new Set<Unknown>();
  /** The conversions of `as`, which rustc leaves until every literal has its type. */
  readonly casts: (() => unknown)[] = [];
  /** `null` outside a function. */
  result: Type | null = null;
  /** Whether control cannot reach the point being checked. */
  diverges = false;
  types: TypeContext;
  private readonly variables = new Map<string, Variable | undefined>();
  private readonly shadowed: [string, Variable | undefined][] = [];

  constructor(
    outer: TypeContext,
    /** `null` for a constant within a type. */
    readonly owner: FunctionItem | null,
    span: Span,
  ) {
    this.crate = outer.scope.crate;
    this.solver = new Solver(this.crate, owner?.assumptions() ?? [], span);
    this.types = new TypeContext(outer.scope, outer.generics, (at) => this.solver.fresh(at));
  }

  get scope(): Scope {
    return this.types.scope;
  }

  /** Whether the code is evaluated during compilation, and so may call only `const fn`. */
  get isConstant(): boolean {
    return this.owner?.syntax.form !== 'fn' && !this.closure;
  }

  /** A type that is written in the body. */
  type(node: ast.TypeExpression): Type {
    return this.adopt(this.types.type(node), node.span);
  }

  adopt(written: Type, span: Span): Type {
    requireWellFormed(this.solver, written, span);
    return this.solver.normalise(written, span);
  }

  /** As much of the type's outermost shape as can be known by now. */
  current(type: Type): Type {
    if (shallow(type).kind === 'variable') this.solver.settle();
    return shallow(type);
  }

  /** For a construct that cannot go on without the outermost shape. */
  known(type: Type, span: Span): Type {
    const top = this.current(type);
    return isOpen(top) ? annotationsNeeded(span) : top;
  }

  /** Only while emitting. */
  final(type: Type): Type {
    return resolve(type);
  }

  unify(actual: Type, expected: Type, span: Span): void {
    if (!this.solver.unify(expected, actual)) this.mismatch(actual, expected, span);
  }

  mismatch(actual: Type, expected: Type, span: Span): never {
    return invalid(span, `mismatched types: expected ${quoted(expected)}, found ${quoted(actual)}`);
  }

  requireTrait(trait: TraitItem, args: readonly Type[], span: Span): void {
    this.solver.require({ kind: 'trait', bound: { class: trait, args, equalities: [] } }, span);
  }

  /** Only while emitting. The evidence for some bounds, where their parameters have these arguments. */
  evidenceFor(bounds: readonly TraitReference[], bindings: Substitution, span: Span): Evidence[] {
    return bounds.map((bound) => this.solver.prove(substituteConstraint(bound, bindings), span));
  }

  /** Only while emitting. */
  isCopy(type: Type, span: Span): boolean {
    return (
      isScalar(type) ||
      this.solver.mayImplement(type, this.crate.libraryTrait('marker::Copy'), span)
    );
  }

  node(type: Type, span: Span, form: (access: Access) => core.ExpressionForm): Checked {
    if (shallow(type) === NEVER) this.diverges = true;
    return {
      type,
      span,
      emit: (access = 'read') => Object.assign(form(access), { type: this.final(type), span }),
    };
  }

  unit(span: Span): Checked {
    return this.node(UNIT, span, () => ({ kind: 'construct', variant: 0, fields: [] }));
  }

  sequence(effects: readonly Checked[], result: Checked, span: Span): Checked {
    return this.node(result.type, span, () => ({
      kind: 'sequence',
      effects: effects.map((effect) => effect.emit()),
      result: result.emit(),
    }));
  }

  newVariable(name: ast.Name, type: Type, mutable: boolean, isDeferred: boolean = false): Variable {
    this.solver.require({ kind: 'sized', type }, name.span);
    const local = lazy(() => ({
      name: name.text.replace('#', '_'),
      type: this.final(type),
      mutable,
    }));
    return { type, mutable, isDeferred, closure: this.closure, local };
  }

  variable(name: string): Variable | undefined {
    return this.variables.get(name);
  }

  /** Tells the closures between a variable and a use of it. */
  mention(variable: Variable): void {
    for (let frame = this.closure; frame && frame !== variable.closure; frame = frame.parent) {
      frame.mentioned.add(variable);
    }
  }

  /** No `return` or `break` leaves a closure. */
  inClosure<T>(frame: ClosureFrame, returned: Type, work: () => T): T {
    const { closure, result, breakables } = this;
    [this.closure, this.result, this.breakables] = [frame, returned, []];
    const outcome = work();
    [this.closure, this.result, this.breakables] = [closure, result, breakables];
    return outcome;
  }

  /** Without a variable, hides the name. */
  bind(name: string, variable: Variable | undefined): void {
    this.shadowed.push([name, this.variables.get(name)]);
    this.variables.set(name, variable);
  }

  /** What `check` binds is forgotten afterwards. */
  scoped<T>(check: () => T, items?: Scope): T {
    const [mark, outer] = [this.shadowed.length, this.types];
    if (items) this.types = new TypeContext(items, outer.generics, (at) => this.solver.fresh(at));
    const result = check();
    for (const [name, variable] of this.shadowed.splice(mark).reverse()) {
      this.variables.set(name, variable);
    }
    this.types = outer;
    return result;
  }

  /** Ends inference: a literal that nothing constrains is `i32` or `f64`. */
  conclude(): void {
    const { solver } = this;
    solver.settle();
    for (const unknown of unknownsIn(solver.unknowns)) {
      if (unknown.sort !== 'any') solver.unify(unknown, unknown.sort === 'integer' ? I32 : F64);
    }
    solver.settle();
    for (const convert of this.casts) convert();
    solver.settle();
    for (const unknown of this.diverging) if (isOpen(unknown)) solver.unify(unknown, UNIT);
    solver.finish();
    const [open] = unknownsIn(solver.unknowns);
    if (open) annotationsNeeded(open.span);
  }
}
