/**
 * Calls whose callee is a value: through a function pointer, or through a vtable.
 *
 * A *dynamic* type hides some sized type behind an interface. It has no size, and a reference to it
 * is two words: the address of the hidden value, and that of a *vtable*, a constant row of words with
 * one for each slot of the interface.
 */
import type { Constraint, Evidence, FunctionDeclaration } from './declarations';
import type { Expression, Measure } from './expressions';
import type { Type, TypeVariable } from './types';

/** A function that is named, with all that a call would give it but its arguments. */
export interface Mention {
  readonly callee: FunctionDeclaration;
  readonly typeArgs: readonly Type[];
  /** One for each of the callee's constraints. */
  readonly evidence: readonly Evidence[];
}

export interface DynamicInterface {
  readonly id: string;
  /** The hidden type, and then one for each argument of the dynamic type. */
  readonly parameters: readonly TypeVariable[];
  /** What the hidden type must satisfy. They are the givens of the slots' evidence. */
  constraints(): readonly Constraint[];
  slots(): readonly VtableSlot[];
  /** `dyn Iterator<Item = u8>`, given `u8`. */
  print(args: readonly string[]): string;
}

export type VtableSlot = { readonly name: string } & (
  | { readonly kind: 'vacant' }
  /** Of the hidden type. */
  | { readonly kind: 'measure'; readonly measure: Measure }
  /** Its first parameter is a reference to the hidden value, and no other type mentions that type. */
  | ({ readonly kind: 'function' } & Mention)
);

export type PointerForm =
  /** A value of a `functionPointer` type. */
  | ({ readonly kind: 'pointerTo' } & Mention)
  | {
      readonly kind: 'callPointer';
      readonly pointer: Expression;
      readonly args: readonly Expression[];
    }
  /** A reference to a dynamic type, from one to the value that it hides. */
  | {
      readonly kind: 'pack';
      readonly pointer: Expression;
      /** One for each of the interface's constraints. */
      readonly evidence: readonly Evidence[];
    }
  /**
   * `object` is a reference to a dynamic type. The hidden value's address goes before `args`. A slot
   * that holds a measure is only read.
   */
  | {
      readonly kind: 'callSlot';
      readonly object: Expression;
      readonly slot: number;
      readonly args: readonly Expression[];
    };
