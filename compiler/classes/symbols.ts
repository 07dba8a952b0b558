/**
 * Classes and their members as a checker sees them. Each symbol is also its own Core declaration.
 * A language supplies the symbols and a `Platform`; nothing in this folder knows any syntax.
 */
import type { Method, ObjectClass, ObjectField } from '../core/objects';
import { boundOf, componentsOf, parentsOf } from '../core/subtyping';
import {
  substitute,
  type Bounds,
  type ObjectType,
  type Substitution,
  type Type,
  type TypeVariable,
} from '../core/types';
import type { Span } from '../diagnostics/source';
import { lazy, reachable } from '../support';

/** From the narrowest to the widest. */
export const ACCESS_LEVELS = ['private', 'package', 'protected', 'public'] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export interface ClassSymbol extends ObjectClass {
  readonly access: Access;
  readonly isAbstract: boolean;
  /** Where two interfaces are otherwise level, the lower goes first in an intersection. */
  readonly precedence: number;
  /** Its own, in order of declaration, without constructors. */
  declaredMethods(): readonly MethodSymbol[];
  methodsNamed(name: string): readonly MethodSymbol[];
  constructors(): readonly MethodSymbol[];
  fieldNamed(name: string): FieldSymbol | undefined;
}

export interface FieldSymbol extends ObjectField {
  readonly owner: ClassSymbol;
  readonly access: Access;
}

/** What a method declares. Unlike Core's signature, it has no receiver. */
export interface Header {
  readonly typeParameters: readonly TypeVariable[];
  readonly parameters: readonly Type[];
  readonly result: Type;
  readonly thrown: readonly Type[];
}

export interface MethodSymbol extends Method {
  readonly owner: ClassSymbol;
  readonly nameSpan: Span;
  readonly access: Access;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  /** Whether its last parameter, an array, may be given element by element. */
  readonly isVariadic: boolean;
  header(): Header;
}

/** What differs between languages with classes. */
export interface Platform {
  root(): ObjectType;
  /** The interfaces that every array implements. */
  arrayInterfaces(): readonly ObjectType[];
  /** Both are primitive. */
  widens(from: Type, to: Type): boolean;
  box(primitive: Type): Type;
  unbox(type: Type): Type | null;
  /** Whether a method must declare that it throws this. */
  readonly isCheckedException: (type: Type) => boolean;
  readonly print: (type: Type) => string;
}

/** Every class that a checker meets was made by its own language. */
export function symbolOf(owner: ObjectClass): ClassSymbol {
  return owner as ClassSymbol;
}

/** The class and all that it extends or implements, nearest first. */
export function ancestorsOf(owner: ObjectClass): ClassSymbol[] {
  const parents = (one: ObjectClass): ObjectClass[] => parentsOf(one).map((type) => type.class);
  return [...reachable([owner], parents)].map(symbolOf);
}

/** The classes whose members a value of this type has. */
export function classesOf(type: Type): ClassSymbol[] {
  const bound = boundOf(type);
  if (bound.kind === 'intersection') return bound.args.flatMap(classesOf);
  return bound.kind === 'object' ? [symbolOf(bound.class)] : [];
}

export function isInterface(type: Type): boolean {
  return type.kind === 'object' && type.class.isInterface;
}

export function boundedVariable(name: string, upper: () => Type): TypeVariable {
  const bounds: Bounds = { upper: lazy(upper), lower: null };
  return { kind: 'variable', name, maybeUnsized: false, bounds };
}

export function upperBound(variable: TypeVariable): Type {
  if (!variable.bounds) throw new Error(`internal error: ${variable.name} has no bounds`);
  return variable.bounds.upper();
}

export function upperBounds(variable: TypeVariable): readonly Type[] {
  return componentsOf(upperBound(variable));
}

export function mapHeader(header: Header, change: (type: Type) => Type): Header {
  return {
    typeParameters: header.typeParameters,
    parameters: header.parameters.map((type) => change(type)),
    result: change(header.result),
    thrown: header.thrown.map((type) => change(type)),
  };
}

/** Applies `bindings`, and gives the header fresh type parameters, since their bounds may change. */
export function renewHeader(header: Header, bindings: Substitution = new Map()): Header {
  const all = new Map(bindings);
  const typeParameters = header.typeParameters.map((old) => {
    const fresh = boundedVariable(old.name, () => substitute(upperBound(old), all));
    all.set(old, fresh);
    return fresh;
  });
  return { ...mapHeader(header, (type) => substitute(type, all)), typeParameters };
}
