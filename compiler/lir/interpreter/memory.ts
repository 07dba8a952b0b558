/**
 * The address space: variables, read-only data, the stack and the heap, each a region that takes
 * real memory only as far as it has been touched. The top bits of a 32-bit address pick the region.
 */
import { LIMITS } from '../../limits';
import { placeData } from '../data';
import { GlobalLayout, PORTABLE_ADDRESS_BITS, VARIABLES_BYTES } from '../globals';
import type { Module } from '../lir';
import { HEAP_GRANULE } from '../stops';
import { alignUp } from '../values';
import { Stop } from './stop';

/** Enough for the heap, and few enough that every address is a small integer to V8. */
const OFFSET_BITS = PORTABLE_ADDRESS_BITS;
export const OFFSET_MASK = 2 ** OFFSET_BITS - 1;

/** Function number n has the address n after this. Nothing can be read there. */
export const FUNCTIONS_START = 1 * 2 ** OFFSET_BITS;
const DATA_START = 2 * 2 ** OFFSET_BITS;
const VARIABLES_START = 3 * 2 ** OFFSET_BITS;
export const STACK_START = 4 * 2 ** OFFSET_BITS;
const HEAP_START = 5 * 2 ** OFFSET_BITS;

class Region {
  bytes = new Uint8Array(0);
  view = new DataView(this.bytes.buffer);
  private touched = 0;

  constructor(private readonly capacity: number) {}

  /** Makes the first `size` bytes usable, which may replace `bytes` and `view`. */
  reach(size: number): this {
    if (size > this.touched) this.grow(size);
    return this;
  }

  private grow(size: number): void {
    if (size > this.capacity) throw new Stop('invalid-access');
    this.touched = Math.min(this.capacity, Math.max(4096, 2 * size));
    const bytes = new Uint8Array(this.touched);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}

export class Memory {
  readonly dataAddresses: readonly number[];
  readonly globalAddresses: readonly number[];
  private readonly data: Region;
  private readonly variables = new Region(VARIABLES_BYTES);
  private readonly stack = new Region(LIMITS.stackBytes);
  private readonly heap = new Region(LIMITS.heapBytes);
  private allocated = 0;

  constructor({ data, globals }: Module) {
    const layout = new GlobalLayout(globals, { constant: DATA_START, variable: VARIABLES_START });
    const { addresses, bytes } = placeData(data, DATA_START + layout.size);
    this.globalAddresses = layout.addresses;
    this.dataAddresses = addresses;
    const size = layout.size + bytes.length;
    this.data = new Region(size).reach(size);
    layout.write(this.data.bytes, (index) => FUNCTIONS_START + index);
    this.data.bytes.set(bytes, layout.size);
  }

  allocate(size: number): number {
    if (size > LIMITS.heapBytes - this.allocated) throw new Stop('heap-limit');
    const address = HEAP_START + this.allocated;
    this.allocated += alignUp(size, HEAP_GRANULE);
    return address;
  }

  /** The region in which `size` bytes can be read, at `address & OFFSET_MASK`. */
  readable(address: number, size: number): Region {
    if (address < DATA_START || address >= VARIABLES_START) return this.writable(address, size);
    return this.data.reach(address - DATA_START + size);
  }

  writable(address: number, size: number): Region {
    if (address >= HEAP_START) return this.heap.reach(address - HEAP_START + size);
    if (address >= STACK_START) return this.stack.reach(address - STACK_START + size);
    if (address >= VARIABLES_START) return this.variables.reach(address - VARIABLES_START + size);
    throw new Stop('invalid-access');
  }

  /** A view, good until the next access. An empty range is valid at any address. */
  slice(address: number, size: number): Uint8Array {
    if (size === 0) return new Uint8Array(0);
    const offset = address & OFFSET_MASK;
    return this.readable(address, size).bytes.subarray(offset, offset + size);
  }

  move(to: number, from: number, size: number): void {
    if (size === 0) return;
    const source = this.readable(from, size);
    const target = this.writable(to, size);
    const sourceOffset = from & OFFSET_MASK;
    const targetOffset = to & OFFSET_MASK;
    if (source === target) {
      target.bytes.copyWithin(targetOffset, sourceOffset, sourceOffset + size);
    } else if (size > SHORT_MOVE_BYTES) {
      target.bytes.set(source.bytes.subarray(sourceOffset, sourceOffset + size), targetOffset);
    } else {
      for (let index = 0; index < size; index++) {
        target.bytes[targetOffset + index] = source.bytes[sourceOffset + index] ?? 0;
      }
    }
  }
}

/** Up to here, a loop is faster than making a view. */
const SHORT_MOVE_BYTES = 48;
