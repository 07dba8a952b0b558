import type { FunctionDeclaration } from '../../../core/declarations';
import type { Body, Expression, Local } from '../../../core/expressions';
import { thunkOf, UNIT } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import { force, read } from '../check/build';
import { settled } from '../infer/unification';
import { signatureOf, type Call, type Scheme, type Variable } from './variable';

/** Writes Core, given a thunk for each parameter. It may be called only once inference is over. */
export type Code = (parameters: readonly Expression[]) => Expression;

export interface Place {
  readonly origin: FunctionDeclaration['origin'];
  readonly isLocal: boolean;
}

function notYet(): never {
  throw new Error('internal error: a definition is used before it is checked');
}

/**
 * A named function or value. One that takes nothing at all, not even a type, is a thunk. Any other
 * is a function of Core, which is called anew at each use.
 */
export class Definition implements Variable {
  scheme: () => Scheme = notYet;
  code: Code = notYet;
  /** While its type is being inferred, what its own group's uses of it refer to. */
  recursive: Variable | null = null;

  constructor(
    readonly name: string,
    readonly span: Span,
    readonly arity: number,
    readonly place: Place,
    private readonly methodOf: FunctionDeclaration['methodOf'] = null,
  ) {}

  declare(scheme: Scheme): void {
    this.scheme = lazy(() => scheme);
  }

  /** V8 allocates a closure that is assigned straight to a property as if it were to last, and its program with it. */
  writeWith(code: Code): void {
    this.code = code;
  }

  readonly declaration = lazy((): FunctionDeclaration => {
    const signature = lazy(() => {
      const { variables, context, type } = this.scheme();
      const predicates = context.map((one) => ({ ...one, type: settled(one.type) }));
      return signatureOf({ variables, context: predicates, type: settled(type) }, this.arity);
    });
    const body = lazy((): Body | null => {
      if (this.methodOf && this.code === notYet) return null;
      const parameters = signature().parameters.map((type): Local => ({
        name: 'arg',
        type,
        mutable: false,
      }));
      return { parameters, value: this.code(parameters.map((local) => read(local, this.span))) };
    });
    const { name, span, methodOf } = this;
    return { name, span, origin: this.place.origin, isConstant: false, methodOf, signature, body };
  });

  private readonly local = lazy((): Local => ({
    name: this.name,
    type: thunkOf(settled(this.scheme().type)),
    mutable: false,
  }));

  private get isThunk(): boolean {
    const { variables, context } = this.scheme();
    return this.arity + variables.length + context.length === 0;
  }

  call({ typeArgs, evidence, args, type, span }: Call): Expression {
    if (!this.isThunk) {
      return { kind: 'call', callee: this.declaration(), typeArgs, evidence, args, type, span };
    }
    if (this.place.isLocal) return force(read(this.local(), span));
    return force({ kind: 'global', of: this.declaration(), type: thunkOf(type), span });
  }

  /** Brings local definitions into scope. */
  static define(group: readonly Definition[], span: Span): Expression {
    const functions: FunctionDeclaration[] = [];
    const thunks = [];
    for (const one of group) {
      if (one.isThunk) thunks.push({ local: one.local(), body: one.code([]) });
      else if (one.declaration().body()) functions.push(one.declaration());
    }
    return { kind: 'define', functions, thunks, type: UNIT, span };
  }
}
