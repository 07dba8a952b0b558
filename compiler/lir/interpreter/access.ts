/** Decodes the instructions that use memory. */
import { at } from '../../support';
import { COUNTERS } from '../counters';
import type { Address, InstructionOf } from '../lir';
import { TRACE_LINES } from '../stops';
import { sizeOf } from '../values';
import { wordsIn, type Cells } from './cells';
import type { Step } from './compute';
import { FUNCTIONS_START, OFFSET_MASK, type Memory } from './memory';
import type { Output } from './output';

/** The part of a run's state that instructions see. */
export interface Machine {
  readonly memory: Memory;
  readonly output: Output;
  /** In the order of `COUNTERS`. */
  readonly counters: number[];
  /** For each call in progress, from the outermost. */
  readonly traceLines: (readonly string[] | undefined)[];
  /** The address of the running function's slots. */
  frame: number;
  /** How many more instructions run before the next look at the time. */
  fuel: number;
}

export interface Scope {
  readonly machine: Machine;
  readonly cells: Cells;
  readonly slotOffsets: readonly number[];
}

type Access = InstructionOf<
  'address' | 'load' | 'store' | 'move' | 'allocate' | 'write' | 'trace' | 'count'
>;

const BYTES_MOVED_PER_FUEL = 32;

export function decodeAccess(instruction: Access, scope: Scope): Step {
  const { machine, cells } = scope;
  const { memory, output } = machine;
  switch (instruction.kind) {
    case 'address':
      return decodeAddressOf(instruction, scope);
    case 'load':
      return decodeLoad(instruction, scope);
    case 'store':
      return decodeStore(instruction, scope);
    case 'move': {
      const to = decodeAddress(instruction.to, scope);
      const from = decodeAddress(instruction.from, scope);
      const size = cells.locate(instruction.size);
      return () => {
        const bytes = cells.readQuantity(size);
        memory.move(to(), from(), bytes);
        machine.fuel -= Math.floor(bytes / BYTES_MOVED_PER_FUEL);
      };
    }
    case 'allocate': {
      const to = cells.locate(instruction.to);
      const size = cells.locate(instruction.size);
      return () => {
        cells.words[to] = memory.allocate(cells.readQuantity(size));
        cells.words[to + 1] = 0;
      };
    }
    case 'write': {
      const from = decodeAddress(instruction.from, scope);
      const size = cells.locate(instruction.size);
      return () => {
        output.write(instruction.stream, from(), cells.readQuantity(size));
      };
    }
    case 'trace':
      return decodeTrace(instruction, scope);
    case 'count': {
      const { counters } = machine;
      const position = COUNTERS.indexOf(instruction.counter);
      return () => (counters[position] = at(counters, position) + 1);
    }
  }
}

function decodeTrace(instruction: InstructionOf<'trace'>, { machine, cells }: Scope): Step {
  const to = cells.locate(instruction.to);
  const buffer = cells.locate(instruction.buffer);
  return () => {
    const lines = machine.traceLines.flatMap((ofCall) => ofCall?.toReversed() ?? []);
    const bytes = new TextEncoder().encode(lines.slice(-TRACE_LINES).reverse().join(''));
    const address = cells.readQuantity(buffer);
    if (address !== 0) {
      machine.memory.writable(address, bytes.length).bytes.set(bytes, address & OFFSET_MASK);
    }
    cells.writeInteger(to, 64, BigInt(bytes.length));
    machine.fuel -= machine.traceLines.length;
  };
}

function decodeAddress({ base, offset }: Address, scope: Scope): () => number {
  const { machine, cells, slotOffsets } = scope;
  switch (base.kind) {
    case 'register': {
      const { words } = cells;
      const cell = cells.locate(base);
      // The high word is signed, so that an offset can wrap a base round to a valid address.
      return () => (words[cell + 1] ?? 0) * 2 ** 32 + ((words[cell] ?? 0) >>> 0) + offset;
    }
    case 'slot': {
      const inFrame = at(slotOffsets, base.index) + offset;
      return () => machine.frame + inFrame;
    }
    case 'data':
    case 'global': {
      const { dataAddresses, globalAddresses } = machine.memory;
      const starts = base.kind === 'data' ? dataAddresses : globalAddresses;
      const address = at(starts, base.index) + offset;
      return () => address;
    }
    case 'function':
      return () => FUNCTIONS_START + base.index;
  }
}

function decodeAddressOf(instruction: InstructionOf<'address'>, scope: Scope): Step {
  const { cells } = scope;
  const { words, longs } = cells;
  const { base, offset } = instruction.of;
  const to = cells.locate(instruction.to);
  if (base.kind === 'register') {
    const from = cells.locate(base);
    const distance = BigInt(offset);
    return () => {
      longs[to >> 1] = BigInt.asIntN(64, (longs[from >> 1] ?? 0n) + distance);
    };
  }
  const addressOf = decodeAddress(instruction.of, scope);
  return () => {
    const address = addressOf();
    words[to] = address;
    words[to + 1] = address / 2 ** 32;
  };
}

function decodeLoad(instruction: InstructionOf<'load'>, scope: Scope): Step {
  const { memory } = scope.machine;
  const { words } = scope.cells;
  const to = scope.cells.locate(instruction.to);
  const addressOf = decodeAddress(instruction.from, scope);
  const size = sizeOf(instruction.to.type);
  const count = wordsIn(instruction.to.type);
  return () => {
    const address = addressOf();
    const { view } = memory.readable(address, size);
    const offset = address & OFFSET_MASK;
    if (size === 1) words[to] = view.getInt8(offset);
    else if (size === 2) words[to] = view.getInt16(offset, true);
    else for (let i = 0; i < count; i++) words[to + i] = view.getInt32(offset + 4 * i, true);
  };
}

function decodeStore(instruction: InstructionOf<'store'>, scope: Scope): Step {
  const { memory } = scope.machine;
  const { words } = scope.cells;
  const from = scope.cells.locate(instruction.from);
  const addressOf = decodeAddress(instruction.to, scope);
  const size = sizeOf(instruction.from.type);
  const count = wordsIn(instruction.from.type);
  return () => {
    const address = addressOf();
    const { view } = memory.writable(address, size);
    const offset = address & OFFSET_MASK;
    if (size === 1) view.setInt8(offset, words[from] ?? 0);
    else if (size === 2) view.setInt16(offset, words[from] ?? 0, true);
    else for (let i = 0; i < count; i++) view.setInt32(offset + 4 * i, words[from + i] ?? 0, true);
  };
}
