/**
 * What `analyze` reports of a program whose generics are erased. Types are spelled as in the
 * source, without packages. An erased type that is nested is `Outer$Inner`, as in a class file.
 */
import type { Excerpt, ListingLine } from './api-listing';

export interface MethodFacts {
  /** As the JVM has it: `(LBox;I)Ljava/lang/Object;`. */
  readonly descriptor: string;
  /** The type of each cast, in bytecode order. */
  readonly checkcasts: readonly string[];
  /** Calls of a wrapper's `valueOf` on a primitive, inserted or written. */
  readonly boxes: number;
  /** Calls such as `intValue` on a wrapper or a `Number`, inserted or written. */
  readonly unboxes: number;
}

/** What `javap` shows too. */
export interface ErasureFacts {
  /** By `Class.method`. A constructor is `<init>`. A later overload's key ends with its descriptor. */
  readonly methods: Readonly<Record<string, MethodFacts>>;
  readonly bridges: readonly ({ readonly method: string } & MethodFacts)[];
}

/** What is done with a value, which settles the type that it needs to have. */
export type Context =
  /** It is dropped, as in `box.get();`. Needs nothing. */
  | 'statement'
  /** It initialises, or is assigned to, a local variable. Needs the variable's declared type. */
  | 'variable'
  /** It is stored in a field. Needs the field's erased type, whatever the type arguments. */
  | 'field'
  /** It is stored in an array. Needs the element type. */
  | 'element'
  | 'return'
  /** It is passed to a parameter whose declared type is not a type variable. */
  | 'parameter'
  /** It is passed to a parameter of type `T`. Needs the type argument that stands for `T`. */
  | 'generic-parameter'
  /** A method or a field is selected from it. Needs its own static type. */
  | 'receiver'
  /** The member that is selected from it belongs to a bound other than the first. */
  | 'later-bound'
  /** It is indexed, iterated over, thrown or switched on. Needs its own static type. */
  | 'subject'
  /** It is the hidden `iterator.next()` or array element of a for-each loop. */
  | 'loop-variable'
  /** It is joined to a string. Needs `String` if that is its static type, and otherwise nothing. */
  | 'concatenation'
  /** It is an arm of `?:` or of a `switch` expression. Needs the type of the whole. */
  | 'arm'
  /** It is a reference that is tested by `==`, `!=` or `instanceof`. Needs nothing. */
  | 'test'
  /** It is an operand of arithmetic, an index, or a condition. Needs a primitive. */
  | 'operand'
  /** It is read or written by `+=`, `++` or the like. */
  | 'update'
  /** The source has the cast, the type pattern, or the call of `valueOf` or `intValue`. */
  | 'written'
  /** A bridge passes it on. */
  | 'bridge';

/** A reference that is used somewhere, and whether it is cast there. */
export interface CastSite {
  readonly kind: 'cast';
  /** The expression. For a hidden `iterator.next()`, the loop's variable. */
  readonly excerpt: Excerpt;
  /** The method or field that supplies the value, if one does. */
  readonly member: {
    readonly kind: 'method' | 'field';
    readonly owner: string;
    readonly name: string;
    /** Its declared result or type, before erasure: `T`. */
    readonly declared: string;
    /** Where its name is written; `null` for a hidden call. */
    readonly excerpt: Excerpt | null;
  } | null;
  /** Its static type before erasure: `Box<Dog>`. */
  readonly type: string;
  /** The erasure of `type`, which is what a textbook casts to. */
  readonly own: string;
  /** The erased type that the bytecode knows it to have. */
  readonly has: string;
  readonly context: Context;
  /** The erased type that the context needs; `Object` if it needs nothing. */
  readonly needs: string;
  /** Whether `has` falls short of `needs`, so that there is a cast to `needs`. */
  readonly isCast: boolean;
}

export interface BoxingSite {
  readonly kind: 'box' | 'unbox';
  /** The expression that is converted. */
  readonly excerpt: Excerpt;
  readonly context: Context;
  readonly primitive: string;
  readonly wrapper: string;
}

/** A call that is written in the source, and the overload that it was given. */
export interface OverloadSite {
  readonly kind: 'call';
  readonly excerpt: Excerpt;
  /** `Main.describe`. */
  readonly callee: string;
  /** The callee's declared parameter types, and the static types of the arguments. */
  readonly parameters: readonly string[];
  readonly arguments: readonly string[];
  /** What the callee's own type parameters stand for. */
  readonly typeArguments: readonly { readonly parameter: string; readonly type: string }[];
  /** The line of the callee's name; `null` if it is in the library. */
  readonly calleeLine: number | null;
}

export type Site = CastSite | BoxingSite | OverloadSite;

export interface MethodSignature {
  readonly owner: string;
  readonly name: string;
  readonly parameters: readonly string[];
  readonly result: string;
}

export interface ErasedMethod {
  /** Its key in `ErasureFacts.methods`. */
  readonly key: string;
  readonly descriptor: string;
  readonly declared: MethodSignature;
  readonly erased: MethodSignature;
  /** Those of its class, unless it is static, and then its own. */
  readonly typeParameters: readonly {
    readonly name: string;
    /** As written; empty if it has none. */
    readonly bounds: readonly string[];
    readonly erasure: string;
  }[];
  readonly firstLine: number;
  readonly lastLine: number;
  /** In bytecode order. Code that gets no bytecode has none. */
  readonly sites: readonly Site[];
}

/** An inherited method that a class of the program implements, and whether that takes a bridge. */
export interface Override {
  readonly owner: string;
  /** The line of the class's name. */
  readonly line: number;
  /** The supertype's method. A bridge has its erased signature. */
  readonly inherited: { readonly declared: MethodSignature; readonly erased: MethodSignature };
  /** The erased method that does the work. Its owner may be a superclass. */
  readonly implementation: MethodSignature;
  /** The line of that method's name; `null` if it is in the library. */
  readonly implementationLine: number | null;
  /**
   * - `bridged`: the class gets a bridge for it.
   * - `same-erasure`: the implementation overrides it as it stands.
   * - `bridged-already`: the class has just been given that bridge, or inherits one that serves.
   */
  readonly outcome: 'bridged' | 'same-erasure' | 'bridged-already';
}

/** `erased` is a bound that stands for a type variable. The others are insertions. */
export type ErasureMark = 'erased' | 'cast' | 'box' | 'unbox' | 'bridge';
export type ErasedLine = ListingLine<ErasureMark>;

export interface ErasureAnalysis {
  readonly strategy: 'erasure';
  readonly facts: ErasureFacts;
  /** In the order of `facts.methods`. */
  readonly methods: readonly ErasedMethod[];
  readonly overrides: readonly Override[];
  readonly listing: readonly ErasedLine[];
}
