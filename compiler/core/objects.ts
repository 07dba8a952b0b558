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
  /** Of its whole declaration. A method that the compiler writes stands on the first line of this. */
  readonly extent: Span;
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

export function isMethod(declaration: FunctionDeclaration): declaration is Method {
  return 'form' in declaration;
}

/** A virtual method of a supertype, and what a call of it runs on an object of this class. */
export interface Inherited {
  readonly method: Method;
  /** Declared in this class or a superclass, and perhaps abstract. */
  readonly implementation: Method;
  /** Whether the real compiler forwards to it even if the two have the same erasure. */
  readonly isForwarded: boolean;
}

/** What each field of a class object holds. A strategy fills them in; the prelude reads them. */
export type ClassObjectField =
  /** Two strings. */
  | 'name'
  | 'simpleName'
  | 'isInterface'
  /** A class object, or null. An interface or an array has the root class. */
  | 'superclass'
  /** An array of class objects: all the interfaces above it, however far. */
  | 'interfaces'
  /** An array of 64-bit integers: for each of `interfaces`, the address of its method table. */
  | 'tables'
  /** For an array: the class object of its elements, and their size as a 32-bit integer. */
  | 'element'
  | 'elementSize';

/** Static methods. Those from `raise` on do not return. */
export type RuntimeRoutine =
  /** (value, class object): stops the program unless the value is null or an instance. */
  | 'checkCast'
  /** (value, class object) → bool */
  | 'isInstance'
  /** (array, value): stops the program unless the array may hold the value. */
  | 'checkStore'
  /** (object, class object of an interface) → the entry in `tables`; or stops the program. */
  | 'interfaceTable'
  /** (exception or null) */
  | 'raise'
  | 'nullFault'
  /** (index, length) */
  | 'indexFault'
  /** (length) */
  | 'lengthFault';

/** The classes and routines of a prelude on which the operations on objects rely. */
export interface ObjectRuntime {
  root(): ObjectClass;
  /** The interfaces that every array has. */
  arrayInterfaces(): readonly ObjectClass[];
  /** The only field of a string: an array of UTF-16 code units. */
  stringUnits(): ObjectField;
  classObjectField(role: ClassObjectField): ObjectField;
  routine(role: RuntimeRoutine): Method;
  /** What the class object of a scalar, a raw class or an array of either calls itself. */
  namesOf(type: Type): { readonly name: string; readonly simpleName: string };
  /** Whether the real compiler writes this method for the program too. */
  isProgramMethod(method: Method): boolean;
  /** What a fault prints for a call that is under way, if anything. */
  traceLine(caller: Method, callee: Method, at: Span): string | null;
}
