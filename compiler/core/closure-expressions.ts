/**
 * Closures and thunks. A *thunk* is a cell that computes its value when it is first forced, and
 * keeps it. Laziness is all written out: a lazy language passes thunks and stores them in fields.
 *
 * The body of a `lambda`, of a `delay` or of a local function may use the locals, the type variables
 * and the givens of the code around it. Those locals are immutable. It may not leave by that code's
 * labels, or by `return`.
 */
import type { FunctionDeclaration } from './declarations';
import type { Expression, Local } from './expressions';
import type { Type } from './types';

export type ClosureForm =
  /** A value of a function type. Its parameter is a thunk. */
  | { readonly kind: 'lambda'; readonly parameter: Local; readonly body: Expression }
  | { readonly kind: 'apply'; readonly function: Expression; readonly argument: Expression }
  | { readonly kind: 'delay'; readonly body: Expression }
  /** Evaluates its operand on the spot, and gives a thunk that has that value from the start. */
  | { readonly kind: 'ready'; readonly value: Expression }
  /** Stops the program if the thunk needs its own value. */
  | { readonly kind: 'force'; readonly thunk: Expression }
  /**
   * The one thunk, throughout a run, of a top-level function that takes nothing at all. With type
   * arguments it is that instantiation's, and can only be forced.
   */
  | {
      readonly kind: 'global';
      readonly of: FunctionDeclaration;
      readonly typeArgs?: readonly Type[];
    }
  /**
   * Brings local functions and thunks into scope, for the rest of the enclosing sequence and in one
   * another. A function may have type parameters and constraints of its own, and is used by `call`,
   * with arguments and evidence for just those.
   */
  | {
      readonly kind: 'define';
      readonly functions: readonly FunctionDeclaration[];
      readonly thunks: readonly { readonly local: Local; readonly body: Expression }[];
    };
