/**
 * Selects integer division. A constant divisor becomes a multiplication by its reciprocal, scaled
 * so that the upper half of the product is the quotient (Granlund and Montgomery, 1994).
 */
import type { InstructionOf } from '../../lir/lir';
import { bitsOf, int, widthOf } from '../../lir/values';
import { immediate } from '../machine';
import { edx, rax, rcx, rdx, sized } from '../registers';
import { machineSize, moveSize, type Emitter } from './emitter';

type Division = InstructionOf<'binary'>;

export function selectDivision(code: Emitter, division: Division): void {
  const { operator, to, left, right, signed } = division;
  const divisor = right.kind === 'int' ? bitsOf(right) : 0n;
  if (divisor < 2n) return divide(code, division);

  code.readExtended(rcx, left, signed);
  if (signed) signedQuotient(code, divisor);
  else unsignedQuotient(code, divisor, widthOf(to.type));
  if (operator === 'div') return code.write(to, rdx);
  code.read(rax, int('i64', divisor));
  code.emit('imul', rdx, rax);
  code.emit('sub', rcx, rdx);
  code.write(to, rcx);
}

/** The processor divides rdx:rax, and leaves the quotient in rax and the remainder in rdx. */
function divide(code: Emitter, { operator, to, left, right, signed }: Division): void {
  const size = moveSize(to.type);
  const isReady = right.kind === 'register' && size === machineSize(to.type);
  if (!isReady) code.readExtended(sized(rcx, size), right, signed);
  code.readExtended(sized(rax, size), left, signed);
  if (signed) code.emit(size === 8 ? 'cqo' : 'cdq');
  else code.emit('xor', edx, edx);
  code.emit(signed ? 'idiv' : 'div', isReady ? code.placeOf(right) : sized(rcx, size));
  code.write(to, operator === 'div' ? rax : rdx);
}

/** The largest power of two below the divisor is 2 to this. */
function shiftFor(divisor: bigint): bigint {
  return BigInt((divisor - 1n).toString(2).length - 1);
}

/** This and the next divide rcx, which they keep, and leave the quotient in rdx. */
function signedQuotient(code: Emitter, divisor: bigint): void {
  const shift = shiftFor(divisor);
  // Read as signed, the factor is 2^64 too small, which adding the dividend makes up for.
  code.read(rax, int('i64', (1n << (64n + shift)) / divisor + 1n));
  code.emit('imul', rcx);
  code.emit('add', rdx, rcx);
  code.emit('sar', rdx, immediate(Number(shift)));
  code.emit('mov', rax, rcx);
  code.emit('shr', rax, immediate(63));
  code.emit('add', rdx, rax);
}

function unsignedQuotient(code: Emitter, divisor: bigint, width: number): void {
  const shift = shiftFor(divisor);
  const scale = 1n << (64n + shift);
  const factor = (scale + divisor - 1n) / divisor;
  const isExact = (factor * divisor - scale) << BigInt(width) <= scale;
  code.read(rax, int('i64', isExact ? factor : (2n * scale) / divisor + 1n));
  code.emit('mul', rcx);
  if (!isExact) {
    // The factor has a 65th bit. Add the dividend for it, and halve, without overflow.
    code.emit('mov', rax, rcx);
    code.emit('sub', rax, rdx);
    code.emit('shr', rax, immediate(1));
    code.emit('add', rdx, rax);
  }
  code.emit('shr', rdx, immediate(Number(shift)));
}
