/** Selects loads, stores and short moves, and finds the addresses that one operand can express. */
import type { Address, Instruction, InstructionOf, Operand } from '../../lir/lir';
import { bitsOf, int, isFloat } from '../../lir/values';
import { at } from '../../support';
import { fitsInt32, isLinked, type Memory, type Size } from '../machine';
import { isSame } from '../prepare/tidy';
import { rax, rcx, rdx, SCRATCH_XMMS, sized } from '../registers';
import { machineSize, moveSize, type Emitter } from './emitter';

type Access = InstructionOf<'load' | 'store'>;

function addressOf(access: Access): Address {
  return access.kind === 'load' ? access.from : access.to;
}

function sizeOfAccess(access: Access): Size {
  return machineSize(access.kind === 'load' ? access.to.type : access.from.type);
}

/** Leaves rax alone, since the allocator may have put an operand of a store there. */
export function selectAccess(code: Emitter, access: Access): void {
  accessAt(code, access, code.memoryAt(addressOf(access), sizeOfAccess(access), rcx));
}

/** `place` may use rax and rcx. */
function accessAt(code: Emitter, access: Access, place: Memory): void {
  if (access.kind === 'store') return store(code, place, access.from);
  const { to } = access;
  const work = isFloat(to.type) ? code.xmmFor(to) : sized(code.gprFor(to), moveSize(to.type));
  if (place.size < 4) code.emit('movzx', work, place);
  else code.move(work, place);
  code.write(to, work);
}

function store(code: Emitter, place: Memory, from: Operand): void {
  const size = machineSize(from.type);
  const value = from.kind === 'float' ? int(size === 4 ? 'i32' : 'i64', bitsOf(from)) : from;
  const source = code.sourceOf(value, size);
  const isNotedFloat = from.kind === 'float' && source.kind === 'immediate';
  code.move(place, isNotedFloat ? { ...source, note: String(from.value) } : source, rdx);
}

export function selectAddress(code: Emitter, { to, of }: InstructionOf<'address'>): void {
  const work = code.gprFor(to);
  code.takeAddress(work, code.memoryAt(of, 8));
  code.write(to, work);
}

const SCALES: readonly Size[] = [2, 4, 8];

/**
 * Selects an array element as `[base + index*scale]`, if the instructions from `start` are these,
 * each result being read by nothing else. Returns how many it took, or 0.
 *
 *     %1 = mul index, scale      (optional)
 *     %2 = address [base]        (optional)
 *     %3 = add %2, %1
 *     load or store at [%3]      (optional)
 */
export function selectElement(code: Emitter, steps: readonly Instruction[], start: number): number {
  const opening = at(steps, start);
  const isProduct = opening.kind === 'binary' && opening.operator === 'mul';
  const product = isProduct && opening.to.type === 'i64' ? opening : null;
  const scale = product ? SCALES.find((size) => isSame(product.right, int('i64', size))) : 1;
  const second = product && steps[start + 1];
  const taken = second?.kind === 'address' ? second : null;
  const count = 1 + Number(product !== null) + Number(taken !== null);
  const sum = steps[start + count - 1];
  if (!scale || sum?.kind !== 'binary' || sum.operator !== 'add' || sum.to.type !== 'i64') return 0;
  if (sum.left.kind !== 'register' || sum.right.kind !== 'register') return 0;
  if (product && !(isSame(sum.right, product.to) && code.isReadOnce(product.to))) return 0;
  if (taken && !(isSame(sum.left, taken.to) && code.isReadOnce(taken.to))) return 0;

  const next = steps[start + count];
  const isAccess = (next?.kind === 'load' || next?.kind === 'store') && code.isReadOnce(sum.to);
  const base = isAccess ? addressOf(next).base : null;
  const access = isAccess && base?.kind === 'register' && base.id === sum.to.id ? next : null;
  if (!access && !product) return 0;

  const first = code.memoryAt(taken?.of ?? { base: sum.left, offset: 0 }, 8);
  const register = code.inGpr(product?.left ?? sum.right, 8, rcx);
  const element = { ...first, index: { register, scale } };
  const displacement = element.displacement + (access ? addressOf(access).offset : 0);
  if (access && fitsInt32(displacement)) {
    accessAt(code, access, { ...element, size: sizeOfAccess(access), displacement });
    return count + 1;
  }
  const work = code.gprFor(sum.to);
  code.takeAddress(work, element);
  code.write(sum.to, work);
  return count;
}

/** The pieces of a `move` that is short enough to go through scratch registers, or `null`. */
export function piecesOf({ size }: InstructionOf<'move'>): Memory['size'][] | null {
  if (size.kind !== 'int' || size.value < 0n || size.value > 16 * SCRATCH_XMMS.length) return null;
  let left = Number(size.value);
  if (left === 1 || left === 2) return [left];
  const pieces: Memory['size'][] = [];
  for (const piece of [16, 8, 4] as const) {
    for (; left >= piece; left -= piece) pieces.push(piece);
  }
  return left === 0 && pieces.length <= SCRATCH_XMMS.length ? pieces : null;
}

/** Loads every piece before it stores any, since the ranges may overlap. */
export function selectShortMove(
  code: Emitter,
  { to, from }: InstructionOf<'move'>,
  pieces: readonly Memory['size'][],
): void {
  const source = code.memoryAt(from, 8, rax);
  const target = code.memoryAt(to, 8, rcx);
  for (const start of [source, target]) {
    let { displacement } = start;
    pieces.forEach((size, index) => {
      const note = index === 0 || isLinked(start.note) ? start.note : null;
      const place = { ...start, size, displacement, note };
      const isLastWord = size !== 16 && index === pieces.length - 1;
      const via = isLastWord ? sized(rdx, size) : at(SCRATCH_XMMS, index);
      if (start === source) code.move(via, place);
      else code.move(place, via);
      displacement += size;
    });
  }
}
