/**
 * Core's expressions: strict, evaluated left to right, and typed at every node. Nothing is
 * implicit: each borrow, conversion, type argument and piece of evidence is written out.
 *
 * `local`, `field`, `index`, `dereference` and `word` are *places*, which can be borrowed and
 * assigned. Any other expression becomes a place by being stored in a temporary.
 */
import type { Span } from '../diagnostics/source';
import type { ClosedWorld } from './closed-world';
import type { ClosureForm } from './closure-expressions';
import type { Evidence, FunctionDeclaration } from './declarations';
import type { ObjectForm } from './object-expressions';
import type { PointerForm } from './pointer-expressions';
import type { Type } from './types';
import type { WordForm } from './word-expressions';

/** Locals are told apart by identity, and last as long as the call. */
export interface Local {
  readonly name: string;
  readonly type: Type;
  /** If not, it keeps its value for as long as it is in scope. */
  readonly mutable: boolean;
}

/** Told apart by identity. */
export interface Label {
  readonly name: string;
}

/** A number that a language defines for closed types, whatever layout a strategy gives them. */
export interface Measure {
  readonly name: string;
  of(type: Type, world: ClosedWorld, span: Span): bigint;
}

/** On integers these stop the program at an overflow or a zero divisor. */
export type Arithmetic = 'add' | 'sub' | 'mul' | 'div' | 'rem' | 'shl' | 'shr';
export type Bitwise = 'and' | 'or' | 'xor';
export type Comparison = 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge';

/** Those intrinsics that work on objects. None checks for null. Counts are 32-bit integers. */
export const OBJECT_INTRINSICS = {
  /** An array of bytes, and how many of them to write. */
  writeOutputBytes: 2,
  writeErrorBytes: 2,
  classOf: 1,
  /** A number that stays the same for one object, in every run. */
  identityOf: 1,
  /** A zeroed array of the same class as the first operand. */
  newArrayLike: 2,
  /** Source array, index, target array, index and count. The ranges may overlap. */
  copyRange: 5,
  /** The size in UTF-8 of the lines that stand for the calls under way. */
  traceSize: 0,
  /** Copies those lines to an array of bytes. */
  copyTrace: 1,
  countBox: 0,
} as const;

/** Those that go with a representation in words. */
export const WORD_INTRINSICS = {
  /** A text and an index, to a 64-bit integer. Just past the last code point, it gives -1. */
  codePointAt: 2,
  /** The low byte of an integer. */
  writeOutputByte: 1,
  writeErrorByte: 1,
  countCast: 0,
  countDictionary: 0,
  countIndirectCall: 0,
} as const;

/** Operations that a prelude may name, with the number of operands of each. */
export const INTRINSICS = {
  ...OBJECT_INTRINSICS,
  ...WORD_INTRINSICS,
  wrappingAdd: 2,
  wrappingSub: 2,
  wrappingMul: 2,
  addOverflows: 2,
  subOverflows: 2,
  mulOverflows: 2,
  sqrt: 1,
  /** The same bits at another type: a float and an integer, or two references. */
  reinterpret: 1,
  /** Room on the heap for this many of what the result points at. */
  allocate: 1,
  /** A reference, moved on by this many elements. */
  offset: 2,
  /** Source, target and number of elements. The ranges may overlap. */
  copyElements: 3,
  /** A reference to a slice or `str`, from a reference to its first element and its length. */
  makeSlice: 2,
  sliceStart: 1,
  sliceLength: 1,
  /** The tag of a sum, as the result's integer type. */
  tagOf: 1,
  writeOutput: 1,
  writeError: 1,
  /** Ends the run as a failure. */
  abort: 0,
} as const;

export type Primitive =
  | Arithmetic
  | Bitwise
  | Comparison
  | 'neg'
  | 'not'
  /** Between scalars, by LIR's rules. */
  | 'convert'
  | keyof typeof INTRINSICS;

export type ExpressionForm =
  /** A float is a number. An integer, a `char` or a `bool` is a bigint. */
  | { readonly kind: 'literal'; readonly value: bigint | number }
  | { readonly kind: 'text'; readonly value: string }
  /** The value that stands for a type parameter such as `const N: usize`. */
  | { readonly kind: 'valueOf'; readonly argument: Type }
  | { readonly kind: 'measure'; readonly measure: Measure; readonly argument: Type }
  | { readonly kind: 'local'; readonly local: Local }
  | { readonly kind: 'field'; readonly base: Expression; readonly index: number }
  /** Stops the program at a bad index. */
  | { readonly kind: 'index'; readonly base: Expression; readonly index: Expression }
  | { readonly kind: 'dereference'; readonly pointer: Expression }
  /** A `forever` borrow is of a constant expression, and may outlive the call. */
  | { readonly kind: 'borrow'; readonly place: Expression; readonly forever: boolean }
  /** A tuple, a record or one variant of a sum. */
  | { readonly kind: 'construct'; readonly variant: number; readonly fields: readonly Expression[] }
  | { readonly kind: 'array'; readonly elements: readonly Expression[] }
  | { readonly kind: 'repeat'; readonly element: Expression }
  | {
      readonly kind: 'primitive';
      readonly operator: Primitive;
      readonly args: readonly Expression[];
    }
  | {
      readonly kind: 'call';
      readonly callee: FunctionDeclaration;
      readonly typeArgs: readonly Type[];
      /** One for each of the callee's constraints. */
      readonly evidence: readonly Evidence[];
      readonly args: readonly Expression[];
    }
  /** Without a value, a later assignment gives the first one. */
  | { readonly kind: 'let'; readonly local: Local; readonly value: Expression | null }
  /** Evaluates the value first. With an operator, it is `target op= value`. */
  | {
      readonly kind: 'assign';
      readonly operator: Arithmetic | Bitwise | null;
      readonly target: Expression;
      readonly value: Expression;
    }
  | {
      readonly kind: 'sequence';
      readonly effects: readonly Expression[];
      readonly result: Expression;
    }
  | {
      readonly kind: 'logical';
      readonly operator: 'and' | 'or';
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  /** The arms cover every value. */
  | { readonly kind: 'match'; readonly subject: Expression; readonly arms: readonly Arm[] }
  /**
   * A condition or subject that the real compiler evaluates during compilation. Calls on the side
   * not taken get no code, but are still followed in search of endless instantiation.
   */
  | { readonly kind: 'decided'; readonly value: Expression }
  /** Repeats until an `exit` leaves it. */
  | { readonly kind: 'loop'; readonly body: Expression }
  | { readonly kind: 'labelled'; readonly label: Label; readonly body: Expression }
  /** Leaves the enclosing `labelled` expression, which then has this value. */
  | { readonly kind: 'exit'; readonly label: Label; readonly value: Expression }
  | { readonly kind: 'return'; readonly value: Expression }
  /** Gives any type to an expression that never finishes. */
  | { readonly kind: 'absurd'; readonly value: Expression }
  | PointerForm
  | ObjectForm
  | ClosureForm
  | WordForm;

export type Expression = ExpressionForm & { readonly type: Type; readonly span: Span };
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export interface Arm {
  readonly pattern: Pattern;
  readonly guard: Expression | null;
  readonly body: Expression;
}

export type PatternForm =
  | { readonly kind: 'any' }
  | {
      readonly kind: 'bind';
      readonly local: Local;
      readonly byReference: boolean;
      readonly inner: Pattern;
    }
  /** Both ends are included. A single value is a range too. */
  | { readonly kind: 'range'; readonly low: bigint | number; readonly high: bigint | number }
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'construct'; readonly variant: number; readonly fields: readonly Pattern[] }
  | { readonly kind: 'dereference'; readonly inner: Pattern }
  /** An array or a slice. `rest` matches what lies between; without it, `after` is empty. */
  | {
      readonly kind: 'elements';
      readonly before: readonly Pattern[];
      readonly rest: Pattern | null;
      readonly after: readonly Pattern[];
    }
  | { readonly kind: 'or'; readonly alternatives: readonly Pattern[] };

export type Pattern = PatternForm & { readonly type: Type };

export interface Body {
  readonly parameters: readonly Local[];
  readonly value: Expression;
}
