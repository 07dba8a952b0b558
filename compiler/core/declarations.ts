/**
 * Core's declarations. They refer to one another directly, so a checked prelude is shared by every
 * program. What is written as a method is computed on first use, and then kept.
 */
import type { Span } from '../diagnostics/source';
import type { Body } from './expressions';
import type { ObjectClass, ObjectRuntime } from './objects';
import {
  mapArguments,
  substitute,
  type Projection,
  type Substitution,
  type Type,
  type TypeVariable,
} from './types';

export interface Field {
  readonly name: string;
  readonly type: Type;
}

export interface Variant {
  readonly name: string;
  readonly tag: bigint;
  readonly fields: readonly Field[];
}

/** A record has exactly one variant; a sum has any number. */
export interface DataDeclaration {
  readonly id: string;
  readonly name: string;
  readonly form: 'record' | 'sum';
  readonly inPrelude: boolean;
  readonly parameters: readonly TypeVariable[];
  variants(): readonly Variant[];
  /** For a type that is not printed as its name and then its arguments, such as a closure's. */
  spell?(args: readonly Type[], print: (type: Type) => string): string;
}

/** A trait, or a type class. */
export interface ClassDeclaration {
  readonly id: string;
  readonly name: string;
  readonly parameters: readonly TypeVariable[];
  /** What every instance must also satisfy, bounds on associated types included. */
  superclasses(): readonly Constraint[];
  /** Only dictionary passing asks for this. */
  methods?(): readonly FunctionDeclaration[];
}

export interface AssociatedType {
  readonly name: string;
  readonly owner: ClassDeclaration;
}

export interface Equality {
  readonly projection: Projection;
  readonly type: Type;
}

/** `T: Add<U, Output = T>` has the arguments `T, U`, and one equality. */
export interface Constraint {
  readonly class: ClassDeclaration;
  readonly args: readonly Type[];
  readonly equalities: readonly Equality[];
}

export interface Signature {
  /** A method lists the parameters of its class or instance, and then its own. */
  readonly typeParameters: readonly TypeVariable[];
  /** In the same order. A class's method starts with the class itself. */
  readonly constraints: readonly Constraint[];
  readonly parameters: readonly Type[];
  readonly result: Type;
}

export interface FunctionDeclaration {
  readonly name: string;
  readonly span: Span;
  /** `derived` code is made by the front end for a type of the program. */
  readonly origin: 'program' | 'derived' | 'prelude';
  /** A constant takes no arguments, and a call of it is evaluated during compilation. */
  readonly isConstant: boolean;
  /** The class that declares it, if it is a method that each instance defines for itself. */
  readonly methodOf: ClassDeclaration | null;
  /** In an instance, the class's method that it defines. */
  declaration?(): FunctionDeclaration | null;
  signature(): Signature;
  /** A class's method has a body only if it has a default. */
  body(): Body | null;
}

export interface InstanceDeclaration {
  readonly typeParameters: readonly TypeVariable[];
  readonly context: readonly Constraint[];
  readonly head: Constraint;
  associatedType(member: AssociatedType): Type;
  /** `null` where the instance keeps the default. */
  method(method: FunctionDeclaration): FunctionDeclaration | null;
  /** Only dictionary passing asks for these: its name, and why each superclass holds, given `context`. */
  name?(): string;
  superclassEvidence?(): readonly Evidence[];
  /** If so, its methods are written only once something asks for one. */
  readonly isDerived?: boolean;
  /** What is made of one of the prelude's can be kept from one program to the next. */
  readonly origin?: FunctionDeclaration['origin'];
}

/** Why a constraint holds. Under dictionary passing, this is the dictionary's expression. */
export type Evidence =
  /** A constraint of the enclosing top-level function, or else of the local function `of`. */
  | { readonly kind: 'given'; readonly index: number; readonly of?: FunctionDeclaration }
  | {
      readonly kind: 'instance';
      readonly instance: InstanceDeclaration;
      readonly typeArgs: readonly Type[];
      readonly context: readonly Evidence[];
    }
  | { readonly kind: 'superclass'; readonly of: Evidence; readonly index: number };

export interface Program {
  /** What the source defines, in order. */
  readonly data: readonly DataDeclaration[];
  readonly functions: readonly FunctionDeclaration[];
  readonly classes: readonly ObjectClass[];
  /** Only dictionary passing asks for these. */
  readonly typeClasses?: readonly ClassDeclaration[];
  readonly instances?: readonly InstanceDeclaration[];
  /** If so, the prelude at its own types may use the program's instances, and cannot be kept. */
  readonly hasOrphans?: boolean;
  /** Whether, in the program's own code, what a reference points at changes only through it. */
  readonly hasExclusiveBorrows?: boolean;
  /** `null` in a language without objects. */
  readonly objects: ObjectRuntime | null;
  /**
   * Where type arguments are erased, a value can get into a place whose type it does not have: by a
   * raw type or an unchecked cast. This says that none does. Only a strategy that keeps them asks.
   */
  keepsTypePromises?(): boolean;
  /** Where the real compiler starts to collect instances. None has type parameters. */
  readonly roots: readonly FunctionDeclaration[];
  readonly entry: FunctionDeclaration | null;
  /** How many instances of one function a path may pass through before it counts as endless. */
  readonly recursionLimit: number;
  /**
   * Takes an index, a length and the text that `faultHeading` gives, and does not return.
   * `null` in a language that makes no `index` expression.
   */
  readonly indexFault: FunctionDeclaration | null;
  /** The line that precedes the message of a run-time fault at this place. */
  faultHeading(span: Span): string;
  /** At least those instances whose first argument can have this head. No two overlap. */
  instancesOf(owner: ClassDeclaration, head: string): readonly InstanceDeclaration[];
}

/** A constraint on a class of some particular kind. */
type ConstraintOn<Class extends ClassDeclaration> = Constraint & { readonly class: Class };

export function mapConstraint<Class extends ClassDeclaration>(
  constraint: ConstraintOn<Class>,
  change: (type: Type) => Type,
): ConstraintOn<Class> {
  return {
    class: constraint.class,
    args: constraint.args.map((arg) => change(arg)),
    equalities: constraint.equalities.map(({ projection, type }) => ({
      projection: mapArguments(projection, change),
      type: change(type),
    })),
  };
}

export function substituteConstraint<Class extends ClassDeclaration>(
  constraint: ConstraintOn<Class>,
  bindings: Substitution,
): ConstraintOn<Class> {
  return mapConstraint(constraint, (type) => substitute(type, bindings));
}
