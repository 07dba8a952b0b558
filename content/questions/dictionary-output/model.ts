/**
 * The plan of a program: a class whose methods give phrases, perhaps a subclass, their instances, and
 * constrained functions. Each body adds a word of its own, so the output shows which bodies ran.
 * Values and patterns are terms, in which a name in lower case is a variable.
 */
import { z } from 'zod';
import type { Output } from '../../kit/output';
import { verbatimSchema } from '../../kit/pasted-output';
import type { Type } from '../../kit/types';
import type { Solved } from '../../question-type';

/** The method that gives a value of the instance's type. */
export const USUAL = 'usual';

export interface Invocation {
  /** A method, or a constrained function. */
  readonly callee: string;
  readonly on: Type;
}

/** Words and calls, joined by spaces. */
export type Phrase = readonly (string | Invocation)[];

export interface Equation {
  readonly name: string;
  readonly pattern: Type;
  readonly phrase: Phrase;
}

export interface Class {
  readonly name: string;
  readonly methods: readonly string[];
  readonly defaults: readonly Equation[];
}

export interface DataType {
  /** Its constructor, applied to variables. */
  readonly head: Type;
  /** Of a type with no arguments, the values. */
  readonly constructors: readonly string[];
}

export interface Instance {
  readonly class: string;
  readonly head: Type;
  readonly equations: readonly Equation[];
  /** Where it has `USUAL` for a field, that is the method at the field's type. */
  readonly usual: Type | null;
}

export interface Constrained extends Equation {
  readonly class: string;
}

/** Wraps its argument once for each turn, and then calls a method on it. */
export interface Recursion {
  readonly name: string;
  readonly wrapper: string;
  readonly method: string;
}

export type Statement =
  | ({ readonly kind: 'call' } & Invocation)
  /** `on` is a type here, and the argument is its usual value. */
  | ({ readonly kind: 'usual' } & Invocation)
  | { readonly kind: 'recursion'; readonly turns: number; readonly on: Type }
  /** Prints a whole number whose type is left to defaulting. */
  | {
      readonly kind: 'number';
      readonly code: string;
      readonly value: number;
      readonly isFractional: boolean;
    };

export interface Plan {
  readonly types: readonly DataType[];
  /** The class, and then its subclass if it has one. */
  readonly classes: readonly Class[];
  readonly instances: readonly Instance[];
  readonly functions: readonly Constrained[];
  readonly recursion: Recursion | null;
  /** Each prints one line. */
  readonly main: readonly Statement[];
}

/** In a generated program: how often the recursive function calls itself, which `main` says and no analysis does. */
export const subjectSchema = z.union([z.object({ turns: z.int() }), verbatimSchema]);
export type Subject = z.infer<typeof subjectSchema>;

export type Answer = Output;

/** A pasted program has no plan. */
export type SolvedOutput = Solved<'haskell', Subject, Plan | null, Answer>;
