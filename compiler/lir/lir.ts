/**
 * LIR, the low intermediate representation. It knows nothing of generics or of any language.
 *
 * A function is a list of basic blocks over typed virtual registers. Registers may be assigned
 * many times, so this is not SSA. Integers have a width but no sign: the operation has the sign.
 * An address is an `i64`, and a truth value an `i8` that holds 0 or 1. Aggregates live in memory:
 * in a stack slot, in read-only data, in a global or on the heap. Memory is little-endian and needs
 * no alignment. A slot holds unspecified bytes until it is written.
 */
import type { Counts } from '../api';
import type { Span } from '../diagnostics/source';

export type IntType = 'i8' | 'i16' | 'i32' | 'i64' | 'i128';
export type FloatType = 'f32' | 'f64';
export type ValueType = IntType | FloatType;

export interface Register {
  readonly kind: 'register';
  readonly type: ValueType;
  /** Dense within its function: below `registerCount`. */
  readonly id: number;
}

export interface Parameter extends Register {
  /** So many bytes that it points at can be read, and change during the call only through it. */
  readonly ownBytes?: number;
}

export type Constant =
  /** Only the low bits of `value` count, so -1 and 255 are the same `i8`. */
  | { readonly kind: 'int'; readonly type: IntType; readonly value: bigint }
  | { readonly kind: 'float'; readonly type: FloatType; readonly value: number };

export type Operand = Register | Constant;

/** What has one address throughout a run: an index into `Module.globals` or `Module.functions`. */
export interface Symbol {
  readonly kind: 'global' | 'function';
  readonly index: number;
}

export interface Address {
  readonly base:
    | Register
    | { readonly kind: 'slot'; readonly index: number }
    | { readonly kind: 'data'; readonly index: number }
    | Symbol;
  /** At least 0 and below 2^31. A function's address has none, and can only be taken. */
  readonly offset: number;
}

/**
 * Both operands and the result have one type. Integer operations wrap, and float operations follow
 * IEEE 754, with `rem` as C's `fmod`. Whoever emits an integer `div` or `rem` has ruled out a zero
 * divisor and MIN / -1, and whoever emits a shift has put the amount below the width.
 */
export type BinaryOperator =
  'add' | 'sub' | 'mul' | 'div' | 'rem' | 'and' | 'or' | 'xor' | 'shl' | 'shr';

/** `neg` takes any number, `not` an integer, and `sqrt` a float. */
export type UnaryOperator = 'neg' | 'not' | 'sqrt';

/** With a NaN on either side, only `ne` holds. */
export type Comparison = 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge';

interface TwoOperands {
  readonly to: Register;
  readonly left: Operand;
  readonly right: Operand;
  /** How to read integer operands. Ignored for floats. */
  readonly signed: boolean;
}

/** The call must pass what the function takes, and have a result exactly if the function does. */
export interface IndirectCallee {
  /** The address of a function. */
  readonly pointer: Operand;
  /** What is being called, for the reader. */
  readonly description: string;
}

/** What a step was lowered from. A builder stamps it on, and only the assembly listing reads it. */
interface Located {
  span?: Span | undefined;
}

export type Instruction = Operation & Located;

type Operation =
  | { readonly kind: 'copy'; readonly to: Register; readonly from: Operand }
  | {
      readonly kind: 'unary';
      readonly operator: UnaryOperator;
      readonly to: Register;
      readonly from: Operand;
    }
  | ({ readonly kind: 'binary'; readonly operator: BinaryOperator } & TwoOperands)
  | ({ readonly kind: 'compare'; readonly operator: Comparison } & TwoOperands)
  /** Whether the exact result of the integer operation lies outside the operands' type. */
  | ({ readonly kind: 'overflows'; readonly operator: 'add' | 'sub' | 'mul' } & TwoOperands)
  /**
   * Between any two types. Integers truncate or extend. A float becomes an integer by rounding
   * toward zero and saturating, with NaN as 0. Anything becomes a float by rounding once, to
   * nearest even. `signed` describes the source if that is an integer, and otherwise the target.
   */
  | {
      readonly kind: 'convert';
      readonly to: Register;
      readonly from: Operand;
      readonly signed: boolean;
    }
  /** Of any type but `i128`. */
  | {
      readonly kind: 'select';
      readonly to: Register;
      readonly condition: Operand;
      readonly ifTrue: Operand;
      readonly ifFalse: Operand;
      /** A guess at which it will nearly always be. */
      readonly expected?: boolean | undefined;
    }
  /** The same bits, between a float and the integer of its width. */
  | { readonly kind: 'bitcast'; readonly to: Register; readonly from: Operand }
  | { readonly kind: 'address'; readonly to: Register; readonly of: Address }
  | { readonly kind: 'load'; readonly to: Register; readonly from: Address }
  | { readonly kind: 'store'; readonly to: Address; readonly from: Operand }
  /** Copies `size` bytes, an `i64`. The two ranges may overlap. */
  | {
      readonly kind: 'move';
      readonly to: Address;
      readonly from: Address;
      readonly size: Operand;
    }
  | {
      readonly kind: 'call';
      readonly to: Register | null;
      /** A number is an index into `Module.functions`. */
      readonly callee: number | IndirectCallee;
      readonly args: readonly Operand[];
      /** What stands for this call in a trace: its own line, then those of calls that were inlined. */
      readonly traceLines?: readonly string[];
      /**
       * Its block ends by returning its result, and nothing points into the caller's slots. The
       * callee takes the caller's place on the stack, unless it has more arguments than the caller
       * and than fit in registers.
       */
      readonly isTail?: boolean;
    }
  /**
   * Joins the trace lines of the calls that are under way, innermost first and at most
   * `TRACE_LINES` of them, and gives their size in UTF-8. Unless `buffer` is 0, copies them there.
   */
  | { readonly kind: 'trace'; readonly to: Register; readonly buffer: Operand }
  /** Adds one. Only a counting module has this instruction. */
  | { readonly kind: 'count'; readonly counter: keyof Counts }
  /** Takes `size` zeroed bytes, an unsigned `i64`, from the heap. Stops at the heap limit. */
  | { readonly kind: 'allocate'; readonly to: Register; readonly size: Operand }
  /** Stops the run at the output limit, which the two streams share. */
  | {
      readonly kind: 'write';
      readonly stream: 'stdout' | 'stderr';
      readonly from: Address;
      readonly size: Operand;
    };

export type InstructionOf<Kind extends Instruction['kind']> = Extract<Instruction, { kind: Kind }>;

export type Terminator = Transfer & Located;

/** Targets are indices into `Function.blocks`. */
type Transfer =
  | { readonly kind: 'jump'; readonly target: number }
  | {
      readonly kind: 'branch';
      readonly condition: Operand;
      readonly ifTrue: number;
      readonly ifFalse: number;
    }
  | { readonly kind: 'return'; readonly value: Operand | null }
  /** Ends the run as a failure of the program, after writing `message` to stderr. */
  | { readonly kind: 'fail'; readonly message: string };

export interface Block {
  readonly instructions: readonly Instruction[];
  readonly terminator: Terminator;
}

export interface Function {
  /** The symbol, as a person would write it: `largest::<u8>`. Any text; need not be unique. */
  readonly name: string;
  /** Whether its body comes from the program or from the language's prelude. */
  readonly origin: 'program' | 'prelude';
  readonly parameters: readonly Parameter[];
  readonly result: ValueType | null;
  readonly registerCount: number;
  /** The size of each stack slot, in bytes. Together they may exceed the stack limit. */
  readonly slots: readonly number[];
  /** Execution starts in the first. Some may be unreachable. */
  readonly blocks: readonly Block[];
  readonly template?: Template | undefined;
  /** Of its declaration. */
  readonly span?: Span | undefined;
}

/**
 * Functions with the same key, in any modules, differ only in their names and in how their data and
 * symbols are numbered. A back end may translate one, and reuse the result without reading the
 * blocks of the others.
 */
export interface Template {
  readonly key: object;
  /** All that its blocks name. Until it is optimised, this is what `symbolsIn` gives for them. */
  readonly symbols: readonly Symbol[];
}

/**
 * Read-only bytes, of which each user may get a copy of its own. At the offset of each pointer go
 * the eight bytes of its target's address.
 */
export interface Datum {
  readonly bytes: Uint8Array;
  readonly pointers: readonly { readonly offset: number; readonly target: Datum }[];
}

/** Memory that exists once. Its name is for the reader, and need not be unique. */
export type Global =
  /** Read-only. Its pointers may form cycles. */
  | {
      readonly kind: 'constant';
      readonly name: string;
      readonly bytes: Uint8Array;
      readonly pointers: readonly { readonly offset: number; readonly target: Symbol }[];
    }
  /** Writable, and zeroed at the start. */
  | { readonly kind: 'variable'; readonly name: string; readonly size: number };

export interface Module {
  readonly functions: readonly Function[];
  readonly data: readonly Datum[];
  readonly globals: readonly Global[];
  /** Whether a run reports its counters. */
  readonly isCounting: boolean;
  /** The function to run, which takes and returns nothing; `null` in a library. */
  readonly entry: number | null;
  /** Once optimised: functions that nothing names any longer. They keep their numbers, and get no code. */
  readonly unused?: ReadonlySet<number>;
}
