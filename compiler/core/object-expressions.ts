/**
 * The expressions that deal with objects. Each evaluates all its operands, left to right, and only
 * then checks for null, a bad index or a wrong class. Two references are compared with the
 * primitives `eq` and `ne`. A `member` or an `element` that stores nothing is a place, so that a
 * record in it can be borrowed, or have a field assigned.
 *
 * `at` is where the real compiler's line table puts the operation, and so the line that a fault
 * reports. It may differ from the line on which the expression starts.
 */
import type { Context } from '../api-erasure';
import type { Span } from '../diagnostics/source';
import type { Expression } from './expressions';
import type { Method, ObjectField } from './objects';
import type { ObjectType, Type } from './types';

export type ObjectForm =
  | { readonly kind: 'null' }
  /** A string object. Throughout a program, equal constants are the same object. */
  | { readonly kind: 'string'; readonly value: string }
  /** The object that stands for a type. A value type has that of its boxes. */
  | { readonly kind: 'classObject'; readonly of: Type }
  /** An object of the expression's type, with its fields zeroed. No constructor is called. */
  | { readonly kind: 'new' }
  /** An array of the expression's type, zeroed. The length is a signed 32-bit integer. */
  | { readonly kind: 'newArray'; readonly length: Expression; readonly at: Span }
  | { readonly kind: 'arrayLength'; readonly array: Expression; readonly at: Span }
  /** Reads the field; or, given a value, stores that and yields it. A static field has no object. */
  | {
      readonly kind: 'member';
      readonly object: Expression | null;
      readonly field: ObjectField;
      /** Where types are reified: the field's class, with its arguments. */
      readonly site?: ObjectType;
      readonly value: Expression | null;
      readonly at: Span;
      /** Where the source names the field, if it does. */
      readonly name?: Span;
    }
  /** Reads or stores likewise. A reference is stored only if the array's class allows it. */
  | {
      readonly kind: 'element';
      readonly array: Expression;
      readonly index: Expression;
      readonly value: Expression | null;
      readonly at: Span;
    }
  /**
   * The receiver, if there is one, is the first argument. A `virtual` call runs the method that the
   * receiver's class supplies, and any other runs `method` itself.
   */
  | {
      readonly kind: 'invoke';
      readonly method: Method;
      readonly isVirtual: boolean;
      /** Where types are reified: the method's class, with its arguments. */
      readonly site?: ObjectType;
      /**
       * If so, the call is virtual, and its first argument is a `borrow` of a place of any type. A
       * value type's own method runs on that place, with no box. One that it inherits gets a box.
       */
      readonly isConstrained?: boolean;
      /** The method's own, without those of its class. */
      readonly typeArgs: readonly Type[];
      readonly args: readonly Expression[];
      readonly at: Span;
      /** For a call that the source has: the method's name, and what chose among its overloads. */
      readonly written?: { readonly name: Span; readonly argumentTypes: readonly Type[] };
    }
  /** Whether the value, or the box that it would get, is an object of this type. Null is not. */
  | { readonly kind: 'instanceOf'; readonly value: Expression; readonly target: Type }
  /**
   * The value, where its context relies on its being a `target`. If `isChecked`, the program stops
   * unless it is one, or null. Erasure sets that wherever the erased types do not prove it. A front
   * end sets it only where the real compiler checks regardless.
   */
  | {
      readonly kind: 'cast';
      readonly value: Expression;
      readonly target: Type;
      readonly context: Context;
      readonly isChecked: boolean;
      readonly at: Span;
    }
  /** Marks `value` as the call that puts a scalar into an object, or takes it out. */
  | {
      readonly kind: 'boxing';
      readonly direction: 'box' | 'unbox';
      readonly value: Expression;
      readonly context: Context;
    }
  /** Ends the run, with the exception's description and the calls that are under way. */
  | { readonly kind: 'throw'; readonly value: Expression; readonly at: Span }
  | ReifiedForm;

/** Only where types are reified. Each takes any type, and what it does depends on which. */
export type ReifiedForm =
  /** The value of the expression's type whose bits are all zero. */
  | { readonly kind: 'zero' }
  /** The `zero` of a value type; or a new object, after its constructor without parameters. */
  | { readonly kind: 'create' }
  /** A reference as it is, or a copy of any other value in a new box. */
  | {
      readonly kind: 'toObject';
      readonly value: Expression;
      /**
       * Only a strategy gives one. As a `carrier`, even an optional gets a box of its own. As a
       * `receiver`, the value comes out of a carrier, which will do unless that is an optional's.
       */
      readonly purpose?: 'carrier' | 'receiver';
    }
  /** To the expression's type: a checked cast of a reference, or a copy of the value in a box. */
  | {
      readonly kind: 'fromObject';
      readonly value: Expression;
      readonly at: Span;
      /** If so, a strategy has put it there. Nothing is checked, and null gives the type's zero. */
      readonly isCarried?: boolean;
    };
