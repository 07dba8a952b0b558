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
  /** Whether no class may extend it. */
  readonly isFinal: boolean;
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
 * Unless it is static, its first parameter is the receiver. Its type parameters start with those of
 * its class, except in a static method of a language that erases them. An abstract method has no
 * body. A constructor is a method that returns nothing.
 */
export interface Method extends FunctionDeclaration {
  readonly owner: ObjectClass;
  /** Only a `virtual` method takes part in overriding. */
  readonly form: 'static' | 'direct' | 'virtual';
}

export function isMethod(declaration: FunctionDeclaration): declaration is Method {
  return 'form' in declaration;
}

/** What a pass makes of a method: one of the same name and place, with another signature and body. */
export function rewritten(
  { name, span, origin, owner, form }: Method,
  { signature, body }: { signature: Method['signature']; body: Method['body'] },
): Method {
  return { name, span, origin, isConstant: false, methodOf: null, owner, form, signature, body };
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
  | 'elementSize'
  /** Only where types are not reified: the class object that the program may see in its place. */
  | 'declared';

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

/**
 * Types are *reified* if each instantiation of a class is a class of its own, with its own static
 * fields, and a type argument may be a *value type*: a scalar, or a record for a struct or an enum.
 *
 * Each value type has a class of *boxes*, whose one instance field holds the value. That class owns
 * the type's methods, as `direct` ones whose receiver is a mutable reference to the value. For each
 * that overrides or implements something, it also has a virtual *forwarder*, which takes a box.
 */
export interface Reification {
  /** It has the value type's arguments. For an array, it is the class whose methods that has. */
  boxOf(value: Type): ObjectType;
  /** What a forwarder calls, with the same type parameters; and `null` for any other method. */
  forwardedBy(method: Method): Method | null;
  /**
   * What an *optional* type may hold. That is a record of a flag and a value, which has no box of its
   * own: as an object it is null, or else the box of that value.
   */
  heldBy?(type: Type): Type | null;
  /** The one without parameters, if it has one. */
  constructorOf(owner: ObjectClass): Method | null;
  /** Between closed types, with variance. A value type is below whatever its boxes are. */
  isSubtype(type: Type, supertype: Type): boolean;
  /**
   * What a virtual call of `method`, in the class `site`, runs on an object of exactly the class
   * `owner`, and which class above `owner` declares that. Both are closed, and `owner` is a subtype
   * of `site`.
   */
  implementationIn(
    owner: ObjectType,
    method: Method,
    site: ObjectType,
  ): { readonly method: Method; readonly site: ObjectType };
}

/** The classes and routines of a prelude on which the operations on objects rely. */
export interface ObjectRuntime {
  root(): ObjectClass;
  /** The interfaces that every array has. */
  arrayInterfaces(): readonly ObjectClass[];
  /** The only field of a string: an array of UTF-16 code units. */
  stringUnits(): ObjectField;
  classObjectField(role: ClassObjectField): ObjectField;
  routine(role: RuntimeRoutine): Method;
  /** What the class object of this closed type calls itself. */
  namesOf(type: Type): { readonly name: string; readonly simpleName: string };
  /** `null` in a language whose programs cannot tell one instantiation of a class from another. */
  readonly reification: Reification | null;
  /** Whether the real compiler writes this method for the program too. */
  isProgramMethod(method: Method): boolean;
  /** What a fault prints for a call that is under way, if anything. */
  traceLine(caller: Method, callee: Method, at: Span): string | null;
}
