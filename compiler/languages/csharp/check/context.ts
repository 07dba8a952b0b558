/** Where the checker is. A context never changes: a nested construct gets a new one. */
import type { Expression, Label, Local } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type { FieldSymbol, MethodSymbol } from '../symbols/members';
import type { Scope } from '../symbols/scope';
import type { TypeSymbol } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { declare, dereference, read } from './build';
import type { Cleanup, Closure, Variable } from './markers';
import { valueOf, variableAt, type Operand, type Value } from './operand';

export interface Context {
  readonly scope: Scope;
  readonly owner: TypeSymbol;
  /** The outermost method. A constant or a default argument has none. */
  readonly method: MethodSymbol | null;
  readonly routine: Routine;
  readonly block: Block;
  /** `null` where there is no object, or none yet. */
  readonly self: Local | null;
  /** Innermost last. */
  readonly jumps: readonly Jump[];
  readonly isUnchecked: boolean;
  /** What stands before the nearest `?.`. */
  readonly receiver: Value | null;
  /** The constants whose values are waiting for this expression. */
  readonly evaluating: readonly FieldSymbol[];
  /** The local functions of the whole method. */
  readonly functions: Map<unknown, Closure>;
}

/** The innermost method, lambda or local function. */
export interface Routine {
  readonly outer: Routine | null;
  readonly isStatic: boolean;
  /** `null` while it is being inferred from `returned`. */
  readonly result: Type | null;
  readonly returned: Operand[];
  readonly yields: Type | null;
}

/** A statement that `break` or `continue` can aim at, or that must clean up when it is left. */
export interface Jump {
  readonly end: Label | null;
  readonly next: Label | null;
  readonly cleanup: Cleanup | null;
}

export type Binding =
  | { readonly kind: 'variable'; readonly local: Local; readonly readOnlyAs?: string }
  | { readonly kind: 'constant'; readonly value: Expression }
  | { readonly kind: 'function'; readonly method: MethodSymbol }
  /** A name belongs to its block from the start, but may be used only once it is declared. */
  | { readonly kind: 'pending' };

export class Block {
  /** The variables that the block declares at its start, ahead of the source. */
  readonly hoisted: Expression[] = [];
  private readonly bindings = new Map<string, Binding>();
  private readonly nestedNames = new Set<string>();

  constructor(
    readonly routine: Routine,
    private readonly outer: Block | null,
    /** Whether control may get to a use of a variable without passing its declaration. */
    readonly hoistsAll: boolean = false,
  ) {}

  find(name: string): { binding: Binding; routine: Routine } | null {
    const binding = this.bindings.get(name);
    return binding ? { binding, routine: this.routine } : (this.outer?.find(name) ?? null);
  }

  reserve(name: ast.Name): void {
    if (!this.bindings.has(name.text)) this.bind(name, { kind: 'pending' });
  }

  /** Only a lambda or a local function may reuse a name from around it. */
  bind({ text, span }: ast.Name, binding: Binding): void {
    const isReserved = this.bindings.get(text)?.kind === 'pending';
    if (!isReserved && (this.find(text)?.routine === this.routine || this.nestedNames.has(text))) {
      invalid(span, `a local named \`${text}\` is already defined in this scope or one around it`);
    }
    this.bindings.set(text, binding);
    for (let up = this.outer; up?.routine === this.routine; up = up.outer) up.nestedNames.add(text);
  }

  variable(name: ast.Name, type: Type, readOnlyAs?: string): Variable {
    const local = { name: name.text, type, mutable: true, declaredAt: name.span };
    this.bind(name, { kind: 'variable', local, readOnlyAs });
    return local;
  }

  /** For a variable that an expression declares. `_` declares none that can be named. */
  hoist(name: ast.Name, type: Type, readOnlyAs?: string): Expression {
    const isDiscard = name.text === '_';
    const local = isDiscard
      ? { name: '_', type, mutable: true }
      : this.variable(name, type, readOnlyAs);
    this.hoisted.push(declare(local, null, name.span));
    return read(local, name.span);
  }
}

/** Outside any method's body. */
export function contextIn(owner: TypeSymbol, scope: Scope = owner.scope): Context {
  const routine = { outer: null, isStatic: false, result: null, returned: [], yields: null };
  return {
    scope,
    owner,
    method: null,
    routine,
    block: new Block(routine, null),
    self: null,
    jumps: [],
    isUnchecked: false,
    receiver: null,
    evaluating: [],
    functions: new Map(),
  };
}

export function nested(cx: Context, hoistsAll?: boolean): Context {
  return { ...cx, block: new Block(cx.routine, cx.block, hoistsAll) };
}

/** `what` belongs to `owner`, or to the outermost method if that is `null`. */
export function requireCapturable(
  cx: Context,
  owner: Routine | null,
  local: Local,
  span: Span,
): void {
  for (let inner = cx.routine; inner !== owner && inner.outer; inner = inner.outer) {
    if (inner.isStatic) invalid(span, `a static local function cannot use \`${local.name}\``);
    if (local.type.kind === 'reference') {
      invalid(
        span,
        `a lambda or local function cannot use \`${local.name}\`, which is a reference`,
      );
    }
  }
}

/** The current object, which `what` needs. In a struct it is a variable. */
export function selfOf(cx: Context, span: Span, what: string): Value {
  if (!cx.self) return invalid(span, `an object is required for ${what}`);
  requireCapturable(cx, null, cx.self, span);
  const self = read(cx.self, span);
  if (!cx.owner.isValueType) return valueOf(self);
  const isFrozen = [cx.owner, cx.method].some((one) =>
    one?.syntax.modifiers.some(({ text }) => text === 'readonly'),
  );
  const isReadOnly = isFrozen && !isInitialising(cx, false);
  return variableAt(dereference(self), isReadOnly ? 'part of a read-only struct' : undefined);
}

/** Whether the read-only fields of the current type, static ones or the others, may be assigned. */
export function isInitialising({ method, routine }: Context, isStatic: boolean): boolean {
  if (!method || routine.outer || method.isStatic !== isStatic) return false;
  const isInit = (): boolean =>
    method.owner
      .members()
      .some((one) => one.kind === 'property' && one.syntax.isInitOnly && one.setter() === method);
  return method.syntax.role === 'constructor' || isInit();
}
