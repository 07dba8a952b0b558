/**
 * The plan of a program: one trait whose methods return phrases, its impls, and generic functions
 * over it. Each body adds a word of its own, so the output shows which bodies ran.
 */
import type { Output } from '../../kit/output';
import type { Verbatim } from '../../kit/pasted-output';
import type { Type } from '../../kit/types';
import type { Solved } from '../../question-type';

/** `on` is `Self`, `T` or a type built from `T`; in `main`, a closed type. */
export interface Invocation {
  /** A method of the trait, or a generic function. */
  readonly callee: string;
  readonly on: Type;
}

/** Words and calls, joined by spaces. */
export type Phrase = readonly (string | Invocation)[];

/** Bodies by the name of their method or function. */
export type Bodies = ReadonlyMap<string, Phrase>;

export interface Impl {
  readonly type: string;
  /** Whether it is for `Wrapper<T>`, and not for a unit struct. */
  readonly wraps: boolean;
  readonly methods: Bodies;
}

export interface Plan {
  readonly trait: string;
  readonly methods: readonly string[];
  readonly defaults: Bodies;
  readonly impls: readonly Impl[];
  /** A unit struct's own method, with the name of one of the trait's. */
  readonly inherent: Impl | null;
  readonly functions: Bodies;
  /** Each prints one line. */
  readonly main: readonly Invocation[];
}

export type Answer = Output;

/** `null` for a generated program. */
export type Subject = Verbatim | null;

/** A pasted program has no plan. */
export type SolvedOutput = Solved<'rust', Subject, Plan | null, Answer>;
