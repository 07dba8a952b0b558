/**
 * What the code for every instruction is written with: where each value is, and moves between
 * such places. No move changes the flags.
 *
 * An integer narrower than its register leaves anything in the bits above it. So it can be moved,
 * spilled and passed as 32 bits, and is extended only by an operation that needs that.
 */
import type { Address, Datum, Instruction, Operand, Register, ValueType } from '../../lir/lir';
import { alignUp, bitsOf, sizeOf, widthOf } from '../../lir/values';
import { at } from '../../support';
import type { Allocation, Home } from '../allocate';
import type { DataSegment } from '../data';
import {
  fitsInt32,
  immediate,
  memory,
  Routine,
  type Callee,
  type Gpr,
  type Immediate,
  type Memory,
  type Mnemonic,
  type PlacedGlobal,
  type Precision,
  type Size,
  type Xmm,
} from '../machine';
import type { TidyFunction } from '../prepare/tidy';
import { placeArguments, rax, rcx, rsp, sized, xmm15, type MachineRegister } from '../registers';

/** What a function's indices refer to, and where its data goes. */
export interface Linkage {
  readonly callees: readonly Callee[];
  readonly data: readonly Datum[];
  readonly globals: readonly PlacedGlobal[];
  readonly segment: DataSegment;
  addressOf(callee: Callee): number;
}

export type Place = MachineRegister | Memory;
export type Source = Place | Immediate;

/** Leaves room to reach every piece of a short `move`. */
const LARGEST_DISPLACEMENT = 2 ** 31 - 256;

export function machineSize(type: ValueType): Size {
  const size = sizeOf(type);
  if (size === 16) throw new Error('i128 has to be split before selection');
  return size;
}

export function moveSize(type: ValueType): 4 | 8 {
  return sizeOf(type) === 8 ? 8 : 4;
}

export function precisionOf(type: ValueType): Precision {
  return type === 'f32' ? 'ss' : 'sd';
}

/** The frame holds, from rsp upward: arguments for callees, spill slots, and LIR's slots. */
export class Emitter extends Routine {
  readonly frameBytes: number;
  /** Whether no function of the module ever returns to it. */
  readonly isLeaf: boolean = true;
  /** Each writes some code that goes after the last block. */
  readonly asides: (() => void)[] = [];
  private readonly spillStart: number = 0;
  private readonly slotOffsets: number[] = [];

  constructor(
    callee: Callee,
    readonly fn: TidyFunction,
    readonly allocation: Allocation,
    readonly linkage: Linkage,
  ) {
    super(callee);
    for (const block of fn.flow.order) {
      for (const instruction of at(fn.blocks, block).instructions) {
        if (instruction.kind !== 'call' || this.jumpsFor(instruction)) continue;
        this.isLeaf = false;
        for (const place of placeArguments(instruction.args)) {
          if (typeof place === 'number') this.spillStart = Math.max(this.spillStart, place + 8);
        }
      }
    }
    this.frameBytes = this.spillStart + 8 * allocation.spillSlots;
    for (const size of fn.slots) {
      this.slotOffsets.push(this.frameBytes);
      this.frameBytes += alignUp(size, 8);
    }
    this.stackBytes = this.frameBytes + 8 * allocation.calleeSaved.length;
  }

  /** Whether this is a tail call, with room for its arguments. */
  jumpsFor(instruction: Instruction): boolean {
    if (instruction.kind !== 'call' || !instruction.isTail) return false;
    const onStack = (values: readonly Operand[]): number =>
      placeArguments(values).filter((place) => typeof place === 'number').length;
    return onStack(instruction.args) <= onStack(this.fn.parameters);
  }

  isReadOnce(register: Register): boolean {
    return this.fn.readCounts.of(register) === 1;
  }

  homeOf(operand: Operand): Home | null {
    return operand.kind === 'register' ? (this.allocation.homes[operand.id] ?? null) : null;
  }

  placeOf(register: Register, size: Size = moveSize(register.type)): Place {
    const home = this.homeOf(register);
    if (home === null) throw new Error(`%${register.id} has no home`);
    if (typeof home === 'number') return memory(size, rsp, this.spillStart + 8 * home);
    return home.kind === 'gpr' ? sized(home, size) : home;
  }

  /** The immediate may need 64 bits. A narrow one keeps its spelling: 200 does not become -56. */
  sourceOf(operand: Operand, size: Size = moveSize(operand.type)): Source {
    if (operand.kind === 'register') return this.placeOf(operand, size);
    if (operand.kind === 'float') return this.linkage.segment.float(operand);
    const width = widthOf(operand.type);
    const isUnsigned = width <= 16 && operand.value >= 0n;
    const bits = isUnsigned ? BigInt.asUintN(width, operand.value) : bitsOf(operand);
    const value = size < 8 && width === 64 ? BigInt.asIntN(32, bits) : bits;
    return immediate(fitsInt32(value) ? Number(value) : value);
  }

  /** An integer as the second operand of an instruction. May use rcx. */
  secondOperand(operand: Operand, size: Size): Source {
    const source = this.sourceOf(operand, size);
    if (source.kind !== 'immediate' || fitsInt32(source.value)) return source;
    this.move(rcx, source);
    return rcx;
  }

  /** An integer where no immediate is allowed. A constant goes into `scratch`. */
  inPlace(operand: Operand, size: Size, scratch: Gpr): Place {
    if (operand.kind === 'register') return this.placeOf(operand, size);
    return this.inGpr(operand, size, scratch);
  }

  /** An integer in its own register, or else in `scratch`. */
  inGpr(operand: Operand, size: Size, scratch: Gpr): Gpr {
    const register = this.gprFor(operand, scratch);
    this.read(register, operand);
    return sized(register, size);
  }

  inXmm(operand: Operand, scratch: Xmm): Xmm {
    const register = this.xmmFor(operand, scratch);
    this.read(register, operand);
    return register;
  }

  /** The register that is the operand's home, or else `scratch`. */
  gprFor(operand: Operand, scratch: Gpr = rax): Gpr {
    const home = this.homeOf(operand);
    return typeof home === 'object' && home?.kind === 'gpr' ? home : scratch;
  }

  xmmFor(operand: Operand, scratch: Xmm = xmm15): Xmm {
    const home = this.homeOf(operand);
    return typeof home === 'object' && home?.kind === 'xmm' ? home : scratch;
  }

  read(to: MachineRegister, from: Operand): void {
    this.move(forMoving(to, from.type), this.sourceOf(from));
  }

  write(to: Register, from: MachineRegister): void {
    this.move(this.placeOf(to), forMoving(from, to.type));
  }

  /** Extends an integer to the size of `to`, which is at least 4 and at least its own. */
  readExtended(to: Gpr, from: Operand, signed: boolean): void {
    const size = machineSize(from.type);
    if (from.kind === 'int') {
      const value = signed ? bitsOf(from) : BigInt.asUintN(8 * size, from.value);
      this.read(to, { kind: 'int', type: to.size === 8 ? 'i64' : 'i32', value });
    } else if (size === to.size) {
      this.read(to, from);
    } else if (signed) {
      this.emit(size === 4 ? 'movsxd' : 'movsx', to, this.sourceOf(from, size));
    } else {
      // Writing 32 bits of a register clears the rest.
      this.emit(size === 4 ? 'mov' : 'movzx', sized(to, 4), this.sourceOf(from, size));
    }
  }

  /** Uses `scratch` where x86-64 has no one instruction for it. */
  move(to: Place, from: Source, scratch: Gpr = rax): void {
    if (to === from || (to.kind === 'memory' && isSameSpill(to, from))) return;
    if (to.kind === 'xmm' || from.kind === 'xmm') {
      const inMemory = to.kind === 'memory' ? to : from.kind === 'memory' ? from : null;
      this.emit(inMemory ? sseMoveFor(inMemory) : 'movaps', to, from);
      return;
    }
    const isLong = from.kind === 'immediate' && !fitsInt32(from.value);
    if (to.kind === 'memory' && (from.kind === 'memory' || isLong)) {
      const via = sized(scratch, to.size === 16 ? 8 : to.size);
      this.move(via, from);
      this.emit('mov', to, via);
    } else if (to.kind === 'gpr' && to.size === 8 && from.kind === 'immediate' && !isLong) {
      this.emit('mov', from.value < 0 ? to : sized(to, 4), from);
    } else {
      this.emit(isLong ? 'movabs' : 'mov', to, from);
    }
  }

  /** The memory at an address. Uses `scratch` for a spilled base or a huge offset. */
  memoryAt({ base, offset }: Address, size: Memory['size'], scratch: Gpr = rax): Memory {
    let place: Memory;
    if (base.kind === 'register') {
      place = memory(size, this.inGpr(base, 8, scratch), offset);
    } else if (base.kind === 'slot') {
      place = memory(size, rsp, at(this.slotOffsets, base.index) + offset);
    } else if (base.kind === 'global') {
      const global = at(this.linkage.globals, base.index);
      place = memory(size, null, global.address + offset, global);
    } else if (base.kind === 'function') {
      const callee = at(this.linkage.callees, base.index);
      place = memory(size, null, this.linkage.addressOf(callee), callee);
    } else {
      const datum = at(this.linkage.data, base.index);
      const address = this.linkage.segment.addressOf(datum);
      place = memory(size, null, address + offset, () => datum.bytes.subarray(offset));
    }
    while (place.displacement > LARGEST_DISPLACEMENT) {
      this.emit('lea', scratch, memory(8, place.base, LARGEST_DISPLACEMENT));
      place = memory(size, scratch, place.displacement - LARGEST_DISPLACEMENT);
    }
    return place;
  }

  /** Puts the address of `place` in a register. */
  takeAddress(to: Gpr, place: Memory): void {
    const { base, index, displacement, note } = place;
    if (!index && !base) this.move(to, immediate(displacement, note));
    else if (!index && base && displacement === 0) this.move(to, base);
    else this.emit('lea', to, place);
  }
}

export function forMoving(register: MachineRegister, type: ValueType): MachineRegister {
  return register.kind === 'gpr' ? sized(register, moveSize(type)) : register;
}

function isSameSpill(a: Memory, b: Source): boolean {
  if (b.kind !== 'memory' || a.index || b.index) return false;
  return a.base === rsp && b.base === rsp && a.displacement === b.displacement;
}

function sseMoveFor({ size }: Memory): Mnemonic {
  if (size === 16) return 'movups';
  return size === 8 ? 'movsd' : 'movss';
}
