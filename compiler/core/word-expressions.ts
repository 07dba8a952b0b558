/**
 * Blocks of words, and calls through them: what dictionaries, closures and boxed data are made of.
 * A *word* is 64 bits, and a *block* is some words in a row, known by its address. No front end
 * writes these forms. A pass may give them any types; `words/represent.ts` makes those all `WORD`.
 */
import type { FunctionDeclaration } from './declarations';
import type { Expression } from './expressions';
import type { Type, TypeVariable } from './types';

/** A block that is complete before the program starts. They are told apart by identity. */
export type StaticBlock = {
  readonly name: string;
  /** It exists once for each list of type arguments. These name them, if its words mention them. */
  readonly typeParameters?: readonly TypeVariable[];
} & (
  | {
      readonly kind: 'constant';
      /** Each is a `literal`, a `code` or a `static` by the time that it is lowered. */
      words(): readonly Expression[];
    }
  /** Writable, and zeroed at the start. */
  | { readonly kind: 'variable'; readonly length: number }
  /** For `codePointAt`. */
  | { readonly kind: 'text'; readonly value: string }
);

export type WordForm =
  /** A new block on the heap. */
  | { readonly kind: 'block'; readonly words: readonly Expression[] }
  /** A place. */
  | { readonly kind: 'word'; readonly block: Expression; readonly index: number }
  | { readonly kind: 'static'; readonly of: StaticBlock; readonly typeArgs?: readonly Type[] }
  /** The address of a function. */
  | {
      readonly kind: 'code';
      readonly of: FunctionDeclaration;
      readonly typeArgs?: readonly Type[];
      /** In a static block: unless some `callCode` names this method, the word may be left 0. */
      readonly method?: FunctionDeclaration;
    }
  | {
      readonly kind: 'callCode';
      readonly code: Expression;
      readonly args: readonly Expression[];
      /** The class's method that the code stands for, or else whose code it is. */
      readonly target: FunctionDeclaration | 'closure' | 'thunk';
    }
  /** Returns what the call gives. The callee takes the place of this function on the stack. */
  | { readonly kind: 'tailCall'; readonly call: Expression };
