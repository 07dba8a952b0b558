/**
 * The machine IR: x86-64 instructions with their registers chosen. The encoder and the printer read
 * the same list, so the assembly on show is the code that runs.
 */
import type { MachineSymbol } from '../api';
import type { Span } from '../diagnostics/source';

export type Size = 1 | 2 | 4 | 8;

/** The low `size` bytes of a general-purpose register, numbered as in the encoding. */
export interface Gpr {
  readonly kind: 'gpr';
  readonly number: number;
  readonly size: Size;
}

export interface Xmm {
  readonly kind: 'xmm';
  readonly number: number;
}

export interface Memory {
  readonly kind: 'memory';
  readonly size: Size | 16;
  readonly base: Gpr | null;
  readonly index: { readonly register: Gpr; readonly scale: Size } | null;
  readonly displacement: number;
  /** What lies there, for the reader. */
  readonly note: Note | null;
}

export interface Immediate {
  readonly kind: 'immediate';
  /** Only `movabs` takes a BigInt. */
  readonly value: number | bigint;
  readonly note: Note | null;
}

/**
 * Text, or a way to get bytes that are to be quoted, should anyone read the assembly; or the symbol
 * that the operand points into, which also tells the linker to fill the address in.
 */
export type Note = string | (() => Uint8Array) | Linked;

export interface PlacedGlobal {
  readonly kind: 'global';
  readonly name: string;
  readonly address: number;
}

/** What may lie elsewhere in each executable. */
export type Linked = Callee | PlacedGlobal;

export function isLinked(note: Note | null): note is Linked {
  return typeof note === 'object' && note !== null;
}

/** A place in the routine that it was made for. */
export interface Label {
  readonly kind: 'label';
  readonly id: number;
  readonly name: string | null;
}

/** A routine, known by identity, since names need not be unique. */
export interface Callee {
  readonly kind: 'callee';
  readonly name: string;
  readonly origin: MachineSymbol['origin'];
}

export type MachineOperand = Gpr | Xmm | Memory | Immediate | Label | Callee;

/** The low bit of a code negates it. */
// prettier-ignore
export const CONDITION_CODES = {
  o: 0, no: 1, b: 2, ae: 3, c: 2, nc: 3, e: 4, ne: 5, be: 6, a: 7,
  s: 8, ns: 9, p: 10, np: 11, l: 12, ge: 13, le: 14, g: 15,
} as const;

export type Condition = keyof typeof CONDITION_CODES;

// prettier-ignore
export const NEGATED: Readonly<Record<Condition, Condition>> = {
  o: 'no', no: 'o', b: 'ae', ae: 'b', c: 'nc', nc: 'c', e: 'ne', ne: 'e', be: 'a', a: 'be',
  s: 'ns', ns: 's', p: 'np', np: 'p', l: 'ge', ge: 'l', le: 'g', g: 'le',
};

export type Precision = 'ss' | 'sd';

// prettier-ignore
export type PlainMnemonic =
  | 'mov' | 'movabs' | 'movzx' | 'movsx' | 'movsxd' | 'lea' | 'push' | 'pop' | 'rep movsb'
  | 'rep stosb'
  | 'add' | 'sub' | 'and' | 'or' | 'xor' | 'cmp' | 'test' | 'neg' | 'not' | 'shl' | 'shr' | 'sar'
  | 'mul' | 'imul' | 'div' | 'idiv' | 'cdq' | 'cqo'
  | 'call' | 'jmp' | 'ret' | 'syscall' | 'rdtsc' | 'lfence'
  | 'movaps' | 'movups' | 'movd' | 'movq' | 'xorps' | 'cvtss2sd' | 'cvtsd2ss'
  | `${'mov' | 'add' | 'sub' | 'mul' | 'div' | 'sqrt' | 'min' | 'max' | 'ucomi'}${Precision}`
  | `cvtsi2${Precision}` | 'cvttsd2si'
  | 'fld' | 'fstp' | 'fprem' | 'fnstsw';

export type Mnemonic = PlainMnemonic | `${'j' | 'set' | 'cmov'}${Condition}`;

export interface MachineInstruction {
  readonly kind: 'instruction';
  readonly mnemonic: Mnemonic;
  /** In Intel's order: the destination first. */
  readonly operands: readonly MachineOperand[];
  readonly span?: Span | undefined;
  /** These two are only for a call: what it reaches through a register, and its lines in a trace. */
  readonly description?: string | undefined;
  readonly traceLines?: readonly string[] | undefined;
}

/** The code of one symbol, as it is being written. */
export class Routine {
  readonly lines: (MachineInstruction | Label)[] = [];
  labelCount = 0;
  /** How far below its return address rsp lies while it makes a call. */
  stackBytes = 0;
  /** What the instructions that are being written come from. */
  span: Span | undefined = undefined;

  constructor(readonly callee: Callee) {}

  emit(mnemonic: Mnemonic, ...operands: MachineOperand[]): void {
    this.lines.push({ kind: 'instruction', mnemonic, operands, span: this.span });
  }

  label(name: string | null = null): Label {
    return { kind: 'label', id: this.labelCount++, name };
  }

  place(label: Label): Label {
    this.lines.push(label);
    return label;
  }
}

export function immediate(value: number | bigint, note: Note | null = null): Immediate {
  return { kind: 'immediate', value, note };
}

export function memory(
  size: Memory['size'],
  base: Gpr | null,
  displacement = 0,
  note: Note | null = null,
): Memory {
  return { kind: 'memory', size, base, index: null, displacement, note };
}

export function indexed(size: Memory['size'], base: Gpr, register: Gpr, displacement = 0): Memory {
  return { ...memory(size, base, displacement), index: { register, scale: 1 } };
}

export function fitsInt8(value: number): boolean {
  return value >= -0x80 && value < 0x80;
}

export function fitsInt32(value: number | bigint): boolean {
  return value >= -0x8000_0000 && value < 0x8000_0000;
}
