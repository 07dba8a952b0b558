import type { Relations } from '../../../classes/relations';
import type { Expression, Label, Local } from '../../../core/expressions';
import { ownType } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type { JavaClass } from '../symbols/class';
import type { Library } from '../symbols/library';
import type { JavaField, JavaMethod } from '../symbols/members';
import { quoted } from '../symbols/naming';
import type { Scope } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import type { Operand } from './operand';

export interface Variable {
  readonly name: ast.Name;
  readonly local: Local;
  /** A final variable without an initialiser is, once. */
  readonly isAssignable: boolean;
  readonly constant?: Expression;
}

/** A statement that `break`, `continue` or `yield` can aim at. */
export interface JumpTarget {
  readonly kind: 'loop' | 'switch' | 'labelled' | 'switch expression';
  readonly names: readonly string[];
  readonly end: Label;
  readonly next: Label;
  isBroken: boolean;
  /** Whether a `break` leaves it, perhaps for a statement further out. */
  isLeft: boolean;
  isContinued: boolean;
  /** The Core of each `yield` is filled in once the type of the whole is known. */
  readonly yields: { readonly operand: Operand; readonly code: Expression[] }[];
}

/** The state of checking one body. */
export class Context {
  readonly owner: JavaClass;
  readonly library: Library;
  readonly relations: Relations;
  readonly self: Local | null;
  readonly jumps: JumpTarget[] = [];
  /** Where javac starts a new entry of the line table, by the Core that follows. */
  readonly marks = new Map<Expression, Span>();
  /** The field initialiser or initialiser block in hand, if any. */
  initialiser: Span | null = null;
  /** In the arguments of `this(...)` or `super(...)`, there is no object yet. */
  isDelegating = false;
  private readonly variables = new Map<string, Variable>();
  private readonly declared: string[] = [];

  /** `evaluating` holds the fields whose constant values are waiting for this body. */
  constructor(
    public scope: Scope,
    readonly method: JavaMethod | null,
    readonly evaluating: readonly JavaField[] = [],
  ) {
    this.owner = scope.owner;
    this.library = scope.owner.library;
    this.relations = this.library.relations;
    const type = ownType(this.owner);
    this.self = scope.place === 'static' ? null : { name: 'this', type, mutable: false };
  }

  /** The current object, which `what` needs. */
  receiver(span: Span, what: string, owner: JavaClass = this.owner): Expression {
    if (!this.self || owner !== this.owner) {
      invalid(span, `non-static ${what} cannot be referenced from a static context`);
    }
    if (this.isDelegating) {
      invalid(span, `cannot reference ${what} before the supertype constructor has been called`);
    }
    return { kind: 'local', local: this.self, type: this.self.type, span };
  }

  variable(name: string): Variable | undefined {
    return this.variables.get(name);
  }

  requireUndeclared(name: ast.Name): void {
    if (this.variables.has(name.text)) {
      invalid(name.span, `variable \`${name.text}\` is already defined`);
    }
  }

  declare(variable: Variable): void {
    this.requireUndeclared(variable.name);
    this.variables.set(variable.name.text, variable);
    this.declared.push(variable.name.text);
  }

  /** Gives a variable its value, once its initialiser proves to be constant. */
  makeConstant(variable: Variable, constant: Expression): void {
    this.variables.set(variable.name.text, { ...variable, constant });
  }

  scoped<T>(check: () => T, variables: readonly Variable[] = []): T {
    const before = this.declared.length;
    for (const variable of variables) this.declare(variable);
    const result = check();
    for (const name of this.declared.splice(before)) this.variables.delete(name);
    return result;
  }

  aimingAt<T>(
    kind: JumpTarget['kind'],
    names: readonly string[],
    check: (target: JumpTarget) => T,
  ): T {
    const [end, next] = [{ name: names[0] ?? 'break' }, { name: 'continue' }];
    const target = {
      kind,
      names,
      end,
      next,
      isBroken: false,
      isLeft: false,
      isContinued: false,
      yields: [],
    };
    this.jumps.push(target);
    const result = check(target);
    this.jumps.pop();
    return result;
  }

  mark(code: Expression, span: Span): Expression {
    if (!this.marks.has(code)) this.marks.set(code, span);
    return code;
  }

  /** Nothing catches an exception, so a checked one must be declared. */
  requireDeclared(exception: Type, span: Span): void {
    if (this.owner.inPrelude || !this.library.isCheckedException(exception)) return;
    const declared = this.method?.header().thrown ?? [];
    if (declared.some((type) => this.relations.isSubtype(exception, type))) return;
    invalid(
      span,
      `unreported exception ${quoted(exception)}; must be caught or declared to be thrown`,
    );
  }
}
