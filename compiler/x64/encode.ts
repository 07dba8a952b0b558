/**
 * Encodes one instruction that names no other code; `assemble.ts` does jumps and direct calls.
 *
 * Most instructions are `[prefix] [REX] opcode ModRM [SIB] [displacement] [immediate]`. ModRM names
 * two things: `reg`, a register or three more bits of opcode, and `rm`, a register or memory. REX
 * holds the fourth bit of each register number, and a bit that selects 64-bit operands. An integer
 * opcode for bytes is even, and the next one serves every larger size.
 */
import type { ByteWriter } from './bytes';
import {
  CONDITION_CODES,
  fitsInt32,
  fitsInt8,
  type Gpr,
  type MachineInstruction,
  type MachineOperand,
  type Memory,
  type PlainMnemonic,
  type Xmm,
} from './machine';

type Slot = MachineOperand | undefined;
type Encoder = (out: ByteWriter, a: Slot, b: Slot, c: Slot) => void;
type Reg = Gpr | Xmm | number;
type Rm = Gpr | Xmm | Memory;

const NO_PREFIX = 0;
const OPERAND_SIZE = 0x66;
const SINGLE = 0xf3;
const DOUBLE = 0xf2;
const RSP = 4;
const RBP = 5;

function noSuchForm(): never {
  throw new Error('x86-64 has no such form of this instruction');
}

function asGpr(operand: Slot): Gpr {
  return operand?.kind === 'gpr' ? operand : noSuchForm();
}

function asXmm(operand: Slot): Xmm {
  return operand?.kind === 'xmm' ? operand : noSuchForm();
}

function asMemory(operand: Slot): Memory {
  return operand?.kind === 'memory' ? operand : noSuchForm();
}

function asGprOrMemory(operand: Slot): Gpr | Memory {
  return operand?.kind === 'gpr' ? operand : asMemory(operand);
}

function asXmmOrMemory(operand: Slot): Xmm | Memory {
  return operand?.kind === 'xmm' ? operand : asMemory(operand);
}

function asInt32(operand: Slot): number {
  const fits = operand?.kind === 'immediate' && fitsInt32(operand.value);
  return fits ? Number(operand.value) : noSuchForm();
}

/** Without REX, the byte registers 4 to 7 are ah, ch, dh and bh. */
function demandsRex(operand: Reg | Rm): boolean {
  if (typeof operand === 'number' || operand.kind !== 'gpr') return false;
  return operand.size === 1 && operand.number >= 4;
}

function withModRm(
  out: ByteWriter,
  prefix: number,
  isWide: boolean,
  opcode: number,
  reg: Reg,
  rm: Rm,
): void {
  const regNumber = typeof reg === 'number' ? reg : reg.number;
  const baseNumber = rm.kind === 'memory' ? (rm.base?.number ?? 0) : rm.number;
  const indexNumber = rm.kind === 'memory' ? (rm.index?.register.number ?? 0) : 0;
  const rex =
    (isWide ? 8 : 0) | ((regNumber >> 3) << 2) | ((indexNumber >> 3) << 1) | (baseNumber >> 3);
  if (prefix !== NO_PREFIX) out.u8(prefix);
  if (rex !== 0 || demandsRex(reg) || demandsRex(rm)) out.u8(0x40 | rex);
  if (opcode > 0xff) out.u8(opcode >> 8);
  out.u8(opcode);
  if (rm.kind === 'memory') addressBytes(out, regNumber, rm);
  else out.u8(fields(3, regNumber, rm.number));
}

/** Both ModRM and SIB are fields of two, three and three bits. */
function fields(high: number, middle: number, low: number): number {
  return (high << 6) | ((middle & 7) << 3) | (low & 7);
}

/**
 * Two register numbers are escapes. As `rm`, rsp announces a SIB byte, and as its index means none.
 * With no displacement, rbp as the base means none. r12 and r13 share those three bits.
 */
function addressBytes(out: ByteWriter, reg: number, { base, index, displacement }: Memory): void {
  if (!fitsInt32(displacement) || index?.register.number === RSP) noSuchForm();
  const baseBits = base ? base.number & 7 : RBP;
  let mode = 2;
  if (!base || (displacement === 0 && baseBits !== RBP)) mode = 0;
  else if (fitsInt8(displacement)) mode = 1;

  if (index || !base || baseBits === RSP) {
    out.u8(fields(mode, reg, RSP));
    out.u8(fields(Math.log2(index?.scale ?? 1), index?.register.number ?? RSP, baseBits));
  } else {
    out.u8(fields(mode, reg, baseBits));
  }
  if (mode === 1) out.u8(displacement);
  else if (mode === 2 || !base) out.u32(displacement);
}

function integer(out: ByteWriter, size: number, opcode: number, reg: Reg, rm: Rm): void {
  withModRm(out, size === 2 ? OPERAND_SIZE : NO_PREFIX, size === 8, opcode, reg, rm);
}

/** An operation at the size of `rm`, given its opcode for bytes. */
function anySize(out: ByteWriter, byteOpcode: number, reg: Gpr | number, rm: Gpr | Memory): void {
  if (typeof reg !== 'number' && reg.size !== rm.size) noSuchForm();
  integer(out, rm.size, rm.size === 1 ? byteOpcode : byteOpcode + 1, reg, rm);
}

/** The opcode after next has `reg` as its destination. */
function eitherWay(out: ByteWriter, byteOpcode: number, to: Slot, from: Slot): void {
  if (from?.kind === 'gpr') anySize(out, byteOpcode, from, asGprOrMemory(to));
  else anySize(out, byteOpcode + 2, asGpr(to), asMemory(from));
}

function inOpcode(out: ByteWriter, isWide: boolean, opcode: number, register: Gpr): void {
  const rex = (isWide ? 8 : 0) | (register.number >> 3);
  if (rex !== 0) out.u8(0x40 | rex);
  out.u8(opcode | (register.number & 7));
}

/** A 64-bit operation takes 32 bits and extends their sign. */
function immediateBytes(out: ByteWriter, size: number, value: number): void {
  if (size === 1) out.u8(value);
  else if (size === 2) out.u16(value);
  else out.u32(value);
}

function fixed(...bytes: number[]): Encoder {
  return (out) => out.append(bytes);
}

function arithmetic(extension: number): Encoder {
  return (out, a, b) => {
    if (b?.kind !== 'immediate') return eitherWay(out, extension << 3, a, b);
    const to = asGprOrMemory(a);
    const value = asInt32(b);
    const isShort = to.size > 1 && fitsInt8(value);
    anySize(out, isShort ? 0x82 : 0x80, extension, to);
    immediateBytes(out, isShort ? 1 : to.size, value);
  };
}

function oneOperand(extension: number): Encoder {
  return (out, a) => anySize(out, 0xf6, extension, asGprOrMemory(a));
}

function shift(extension: number): Encoder {
  return (out, a, b) => {
    const byCl = b?.kind === 'gpr' && b.number === 1;
    anySize(out, byCl ? 0xd2 : 0xc0, extension, asGprOrMemory(a));
    if (!byCl) out.u8(asInt32(b));
  };
}

function extension(byteOpcode: number): Encoder {
  return (out, a, b) => {
    const from = asGprOrMemory(b);
    if (from.size > 2) noSuchForm();
    integer(out, asGpr(a).size, byteOpcode + from.size - 1, asGpr(a), from);
  };
}

const mov: Encoder = (out, a, b) => {
  if (b?.kind !== 'immediate') return eitherWay(out, 0x88, a, b);
  const to = asGprOrMemory(a);
  if (to.kind === 'gpr' && to.size === 4) inOpcode(out, false, 0xb8, to);
  else anySize(out, 0xc6, 0, to);
  immediateBytes(out, to.size, asInt32(b));
};

const movabs: Encoder = (out, a, b) => {
  inOpcode(out, true, 0xb8, asGpr(a));
  out.u64(b?.kind === 'immediate' ? b.value : noSuchForm());
};

const test: Encoder = (out, a, b) => {
  const left = asGprOrMemory(a);
  if (b?.kind === 'gpr') return anySize(out, 0x84, b, left);
  anySize(out, 0xf6, 0, left);
  immediateBytes(out, left.size, asInt32(b));
};

const imul: Encoder = (out, a, b, c) => {
  if (!b) return anySize(out, 0xf6, 5, asGprOrMemory(a));
  const to = asGpr(a);
  const from = asGprOrMemory(b);
  if (to.size === 1 || to.size !== from.size) noSuchForm();
  if (!c) return integer(out, to.size, 0x0faf, to, from);
  const value = asInt32(c);
  integer(out, to.size, fitsInt8(value) ? 0x6b : 0x69, to, from);
  immediateBytes(out, fitsInt8(value) ? 1 : to.size, value);
};

function sse(prefix: number, opcode: number): Encoder {
  return (out, a, b) => withModRm(out, prefix, false, opcode, asXmm(a), asXmmOrMemory(b));
}

function sseMove(prefix: number): Encoder {
  return (out, a, b) => {
    if (a?.kind === 'memory') withModRm(out, prefix, false, 0x0f11, asXmm(b), a);
    else withModRm(out, prefix, false, 0x0f10, asXmm(a), asMemory(b));
  };
}

function transfer(isWide: boolean): Encoder {
  return (out, a, b) => {
    if (a?.kind === 'xmm') withModRm(out, OPERAND_SIZE, isWide, 0x0f6e, a, asGpr(b));
    else withModRm(out, OPERAND_SIZE, isWide, 0x0f7e, asXmm(b), asGpr(a));
  };
}

function integerToFloat(prefix: number): Encoder {
  return (out, a, b) => {
    const from = asGprOrMemory(b);
    withModRm(out, prefix, from.size === 8, 0x0f2a, asXmm(a), from);
  };
}

function x87(extension: number): Encoder {
  return (out, a) => {
    const place = asMemory(a);
    withModRm(out, NO_PREFIX, false, place.size === 4 ? 0xd9 : 0xdd, extension, place);
  };
}

const PLAIN: Record<PlainMnemonic, Encoder> = {
  mov,
  movabs,
  movzx: extension(0x0fb6),
  movsx: extension(0x0fbe),
  movsxd: (out, a, b) => integer(out, 8, 0x63, asGpr(a), asGprOrMemory(b)),
  lea: (out, a, b) => integer(out, asGpr(a).size, 0x8d, asGpr(a), asMemory(b)),
  push: (out, a) => inOpcode(out, false, 0x50, asGpr(a)),
  pop: (out, a) => inOpcode(out, false, 0x58, asGpr(a)),
  'rep movsb': fixed(0xf3, 0xa4),
  'rep stosb': fixed(0xf3, 0xaa),

  add: arithmetic(0),
  or: arithmetic(1),
  and: arithmetic(4),
  sub: arithmetic(5),
  xor: arithmetic(6),
  cmp: arithmetic(7),
  test,
  not: oneOperand(2),
  neg: oneOperand(3),
  mul: oneOperand(4),
  imul,
  div: oneOperand(6),
  idiv: oneOperand(7),
  shl: shift(4),
  shr: shift(5),
  sar: shift(7),
  cdq: fixed(0x99),
  cqo: fixed(0x48, 0x99),
  call: (out, a) => withModRm(out, NO_PREFIX, false, 0xff, 2, asGpr(a)),
  jmp: (out, a) => withModRm(out, NO_PREFIX, false, 0xff, 4, asGpr(a)),
  ret: fixed(0xc3),
  syscall: fixed(0x0f, 0x05),
  rdtsc: fixed(0x0f, 0x31),
  lfence: fixed(0x0f, 0xae, 0xe8),

  movss: sseMove(SINGLE),
  movsd: sseMove(DOUBLE),
  movups: sseMove(NO_PREFIX),
  movaps: sse(NO_PREFIX, 0x0f28),
  movd: transfer(false),
  movq: transfer(true),
  xorps: sse(NO_PREFIX, 0x0f57),
  ucomiss: sse(NO_PREFIX, 0x0f2e),
  ucomisd: sse(OPERAND_SIZE, 0x0f2e),
  sqrtss: sse(SINGLE, 0x0f51),
  sqrtsd: sse(DOUBLE, 0x0f51),
  addss: sse(SINGLE, 0x0f58),
  addsd: sse(DOUBLE, 0x0f58),
  mulss: sse(SINGLE, 0x0f59),
  mulsd: sse(DOUBLE, 0x0f59),
  subss: sse(SINGLE, 0x0f5c),
  subsd: sse(DOUBLE, 0x0f5c),
  minss: sse(SINGLE, 0x0f5d),
  minsd: sse(DOUBLE, 0x0f5d),
  divss: sse(SINGLE, 0x0f5e),
  divsd: sse(DOUBLE, 0x0f5e),
  maxss: sse(SINGLE, 0x0f5f),
  maxsd: sse(DOUBLE, 0x0f5f),
  cvtss2sd: sse(SINGLE, 0x0f5a),
  cvtsd2ss: sse(DOUBLE, 0x0f5a),
  cvtsi2ss: integerToFloat(SINGLE),
  cvtsi2sd: integerToFloat(DOUBLE),
  cvttsd2si: (out, a, b) =>
    withModRm(out, DOUBLE, asGpr(a).size === 8, 0x0f2c, asGpr(a), asXmmOrMemory(b)),

  fld: x87(0),
  fstp: x87(3),
  fprem: fixed(0xd9, 0xf8),
  fnstsw: fixed(0xdf, 0xe0),
};

export const ENCODERS: ReadonlyMap<string, Encoder> = new Map([
  ...Object.entries(PLAIN),
  ...Object.entries(CONDITION_CODES).map(([condition, code]): [string, Encoder] => [
    `set${condition}`,
    (out, a): void => integer(out, 1, 0x0f90 + code, 0, asGprOrMemory(a)),
  ]),
  ...Object.entries(CONDITION_CODES).map(([condition, code]): [string, Encoder] => [
    `cmov${condition}`,
    (out, a, b): void => integer(out, asGpr(a).size, 0x0f40 + code, asGpr(a), asGprOrMemory(b)),
  ]),
]);

export function encode(out: ByteWriter, { mnemonic, operands }: MachineInstruction): void {
  const encoder = ENCODERS.get(mnemonic) ?? noSuchForm();
  encoder(out, operands[0], operands[1], operands[2]);
}
