import type { Target } from '../../../core/closed-world';
import type { Method, ObjectRuntime, Reification } from '../../../core/objects';
import type { ObjectType, Type } from '../../../core/types';

/** A virtual call, at closed types. */
export interface VirtualCall {
  readonly method: Method;
  readonly site: ObjectType;
  /** The method's own. */
  readonly typeArgs: readonly Type[];
}

/** How a strategy compiles the objects of one program. */
export interface ObjectModel {
  readonly runtime: ObjectRuntime;
  /** Whether the methods that it compiles have lost their generics. */
  readonly isErased: boolean;
  /** `null` unless each instantiation of a class is to be a class of its own. */
  readonly reification: Reification | null;
  /** Whether a field whose declared type is a type parameter is one word, even for a value type. */
  readonly boxesParameters?: boolean;
  /** If so, a type that is nested deeper may forget its arguments. */
  readonly deepest?: number;
  /** The type whose class object this one has, if several have one. */
  identityOf?(type: Type): Type;
  /** The function that is lowered for a method. */
  compiled(method: Method): Method;
  slotOf(method: Method): number;
  /** What the call runs on an object of exactly this class, unless it can have no such receiver. */
  implementationIn(owner: ObjectType, call: VirtualCall): Target | null;
  /** What it runs on any value whose type argument is this class, if that is sure. */
  onlyTargetIn(owner: ObjectType, call: VirtualCall): Target | null;
}
