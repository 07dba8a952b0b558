/** The registers, and the part that each plays. Calls follow System V, less its stack alignment. */
import { at } from '../support';
import type { ValueType } from '../lir/lir';
import { isFloat } from '../lir/values';
import type { Gpr, Size, Xmm } from './machine';

export type MachineRegister = Gpr | Xmm;

const GPRS = Array.from({ length: 16 }, (_, number): Record<Size, Gpr> => {
  const part = (size: Size): Gpr => ({ kind: 'gpr', number, size });
  return { 1: part(1), 2: part(2), 4: part(4), 8: part(8) };
});
const XMMS = Array.from({ length: 16 }, (_, number): Xmm => ({ kind: 'xmm', number }));

/** There is one object for each register and size, so `===` compares them. */
export function gpr(number: number, size: Size = 8): Gpr {
  return at(GPRS, number)[size];
}

export function xmm(number: number): Xmm {
  return at(XMMS, number);
}

export function sized(register: Gpr, size: Size): Gpr {
  return gpr(register.number, size);
}

export const [rax, rcx, rdx, rbx] = [gpr(0), gpr(1), gpr(2), gpr(3)];
export const [rsp, rbp, rsi, rdi] = [gpr(4), gpr(5), gpr(6), gpr(7)];
export const [r8, r9, r10, r11] = [gpr(8), gpr(9), gpr(10), gpr(11)];
export const [r12, r13, r14, r15] = [gpr(12), gpr(13), gpr(14), gpr(15)];
export const [eax, ecx, edx, esi, edi] = [gpr(0, 4), gpr(1, 4), gpr(2, 4), gpr(6, 4), gpr(7, 4)];
export const [al, cl] = [gpr(0, 1), gpr(1, 1)];

/**
 * What the allocator hands out. It leaves rax, rcx and rdx, which division and shifts demand, and
 * `SCRATCH_XMMS`, for the code of each instruction to use.
 */
export const CALLER_SAVED: readonly Gpr[] = [rsi, rdi, r8, r9, r10, r11];
export const CALLEE_SAVED: readonly Gpr[] = [rbx, rbp, r12, r13, r14, r15];
export const ALLOCATABLE_XMMS: readonly Xmm[] = XMMS.slice(0, 12);

export const SCRATCH_XMMS: readonly Xmm[] = XMMS.slice(12).reverse();
export const [xmm0, xmm1, xmm14, xmm15] = [xmm(0), xmm(1), xmm(14), xmm(15)];

/** Holds the address for an indirect call. No argument goes there. */
export const INDIRECT_CALLEE = r11;

const INTEGER_ARGUMENTS = [rdi, rsi, rdx, rcx, r8, r9];
const FLOAT_ARGUMENTS = XMMS.slice(0, 8);

/** Where each argument goes: in a register, or at an offset from the caller's rsp. */
export function placeArguments(
  args: readonly { readonly type: ValueType }[],
): (MachineRegister | number)[] {
  let integers = 0;
  let floats = 0;
  let onStack = 0;
  return args.map(({ type }) => {
    const register = isFloat(type) ? FLOAT_ARGUMENTS[floats++] : INTEGER_ARGUMENTS[integers++];
    return register ?? 8 * onStack++;
  });
}

export function resultRegister(type: ValueType): MachineRegister {
  return isFloat(type) ? xmm0 : rax;
}
