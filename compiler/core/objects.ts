/**
 * Objects: values on the heap that know their class. A reference to one may be null, and may stand
 * wherever one of its supertypes is expected. Unlike `ClassDeclaration`, which is a type class, an
 * `ObjectClass` is a class or an interface in the sense of Java.
 */
import type { Span } from '../diagnostics/source';
import type { FunctionDeclaration } from './declarations';
import type { ObjectType, Type, TypeVariable } from './types';

export interface ObjectClass {
  readonly id: string;
  /** As the source spells it: `Entry`. */
  readonly name: string;
  /** As the running program reports it: `java.util.Map$Entry`. */
  readonly runtimeName: string;
  readonly isInterface: boolean;
  /** Whether every array is an instance of it. */
  readonly includesArrays: boolean;
  readonly inPrelude: boolean;
  /** Of its name. */
  readonly span: Span;
  readonly parameters: readonly TypeVariable[];
  /** `null` for the root class alone. An interface has the root class here. */
  superclass(): ObjectType | null;
  interfaces(): readonly ObjectType[];
  /** Its own, static ones included. */
  fields(): readonly ObjectField[];
  /** Its own, in the order that the real compiler writes them. */
  methods(): readonly Method[];
  /** In the order in which the real compiler looks for bridges. */
  inherited(): readonly Inherited[];
}

/** Every field starts as zero, or null. */
export interface ObjectField {
  readonly name: string;
  readonly owner: ObjectClass;
  readonly isStatic: boolean;
  readonly type: Type;
}

/**
 * Unless it is static, its first parameter is the receiver, and its type parameters start with
 * those of its class. An abstract method has no body. A constructor is a method that returns nothing.
 */
export interface Method extends FunctionDeclaration {
  readonly owner: ObjectClass;
  /** Only a `virtual` method takes part in overriding. */
  readonly form: 'static' | 'direct' | 'virtual';
}

/** A virtual method of a supertype, and what a call of it runs on an object of this class. */
export interface Inherited {
  readonly method: Method;
  /** Declared in this class or a superclass, and perhaps abstract. */
  readonly implementation: Method;
  /** Whether the real compiler forwards to it even if the two have the same erasure. */
  readonly isForwarded: boolean;
}

/** The classes and routines of a prelude on which the operations on objects rely. */
export interface ObjectRuntime {
  readonly root: ObjectClass;
}
