/** Selects conversions. SSE2 knows only signed integers, and does not saturate. */
import type { InstructionOf } from '../../lir/lir';
import { float, int, isFloat, sizeOf, widthOf } from '../../lir/values';
import { immediate } from '../machine';
import { eax, ecx, rax, rcx, sized, xmm15 } from '../registers';
import { moveSize, precisionOf, type Emitter, type Source } from './emitter';

type Convert = InstructionOf<'convert'>;

export function selectBitcast(code: Emitter, { to, from }: InstructionOf<'bitcast'>): void {
  const size = moveSize(to.type);
  const mnemonic = size === 4 ? 'movd' : 'movq';
  if (isFloat(to.type)) {
    const work = code.xmmFor(to);
    code.emit(mnemonic, work, code.inGpr(from, size, rax));
    code.write(to, work);
  } else {
    const work = code.gprFor(to);
    code.emit(mnemonic, sized(work, size), code.inXmm(from, xmm15));
    code.write(to, work);
  }
}

export function selectConvert(code: Emitter, convert: Convert): void {
  if (isFloat(convert.from.type)) {
    if (isFloat(convert.to.type)) floatToFloat(code, convert);
    else floatToInteger(code, convert);
  } else if (isFloat(convert.to.type)) {
    integerToFloat(code, convert);
  } else {
    integerToInteger(code, convert);
  }
}

function integerToInteger(code: Emitter, { to, from, signed }: Convert): void {
  const size = moveSize(to.type);
  if (sizeOf(to.type) <= sizeOf(from.type)) {
    code.move(code.placeOf(to), code.sourceOf(from, size));
    return;
  }
  const work = code.gprFor(to);
  code.readExtended(sized(work, size), from, signed);
  code.write(to, work);
}

function floatToFloat(code: Emitter, { to, from }: Convert): void {
  const work = code.xmmFor(to);
  if (to.type === from.type) code.read(work, from);
  else code.emit(to.type === 'f64' ? 'cvtss2sd' : 'cvtsd2ss', work, code.sourceOf(from));
  code.write(to, work);
}

function integerToFloat(code: Emitter, { to, from, signed }: Convert): void {
  const work = code.xmmFor(to);
  const precision = precisionOf(to.type);
  code.readExtended(rax, from, signed);
  code.emit(`cvtsi2${precision}`, work, rax);
  if (!signed && from.type === 'i64') {
    // With the top bit set, that was wrong. Convert half and double it, keeping the lost bit in
    // the lowest place so that it still breaks a tie.
    const done = code.label();
    code.emit('test', rax, rax);
    code.emit('jns', done);
    code.emit('mov', ecx, eax);
    code.emit('and', ecx, immediate(1));
    code.emit('shr', rax, immediate(1));
    code.emit('or', rax, rcx);
    code.emit(`cvtsi2${precision}`, work, rax);
    code.emit(`add${precision}`, work, work);
    code.place(done);
  }
  code.write(to, work);
}

/** `cvttsd2si` gives the least `i64` for anything that it cannot convert. */
function floatToInteger(code: Emitter, { to, from, signed }: Convert): void {
  const double = (value: number): Source => code.sourceOf(float('f64', value));
  const width = widthOf(to.type);
  const bound = 2 ** (signed ? width - 1 : width);
  const done = code.label();
  if (from.type === 'f32') code.emit('cvtss2sd', xmm15, code.sourceOf(from));
  else code.read(xmm15, from);

  // The first jump takes a NaN, and for an unsigned result anything negative.
  code.emit('xor', eax, eax);
  code.emit('ucomisd', xmm15, signed ? xmm15 : double(0));
  code.emit(signed ? 'jp' : 'jb', done);
  if (width < 64) {
    if (signed) code.emit('maxsd', xmm15, double(-bound));
    code.emit('minsd', xmm15, double(bound - 1));
  } else {
    code.read(rax, int('i64', BigInt(bound) - 1n));
    code.emit('ucomisd', xmm15, double(bound));
    code.emit('jae', done);
  }
  code.emit('cvttsd2si', rax, xmm15);
  if (width === 64 && !signed) {
    // From 2^63 up, the same bits are those of a signed number that is 2^64 less.
    code.emit('test', rax, rax);
    code.emit('jns', done);
    code.emit('subsd', xmm15, double(bound));
    code.emit('cvttsd2si', rax, xmm15);
  }
  code.place(done);
  code.write(to, rax);
}
