/** Lays out a module's globals, in the same way for both engines. */
import { pastLimit } from '../diagnostics/diagnostic';
import { at } from '../support';
import type { Global, Symbol } from './lir';
import { alignUp } from './values';

/**
 * Both engines start the constants and the heap at multiples of 2 to this power. So these low bits
 * of an address in either are the same in every run, whichever engine makes it.
 */
export const PORTABLE_ADDRESS_BITS = 28;

export const VARIABLES_BYTES = 4 * 2 ** 20;

export function sizeOfGlobal(global: Global): number {
  return global.kind === 'constant' ? global.bytes.length : global.size;
}

export class GlobalLayout {
  readonly addresses: readonly number[];
  /** Of all the constants. */
  readonly size: number;
  readonly variableBytes: number;

  constructor(
    private readonly globals: readonly Global[],
    private readonly starts: Readonly<Record<Global['kind'], number>>,
  ) {
    const next = { ...starts };
    this.addresses = globals.map((global) => {
      const address = next[global.kind];
      next[global.kind] += alignUp(Math.max(1, sizeOfGlobal(global)), 8);
      return address;
    });
    this.variableBytes = next.variable - starts.variable;
    if (this.variableBytes > VARIABLES_BYTES) {
      pastLimit(
        null,
        `static variables take more than the limit of ${VARIABLES_BYTES / 2 ** 20} MB`,
      );
    }
    this.size = next.constant - starts.constant;
  }

  /** Writes the constants to the start of `memory`. Every address fits in 32 bits. */
  write(memory: Uint8Array, addressOfFunction: (index: number) => number): void {
    const view = new DataView(memory.buffer, memory.byteOffset);
    const addressOf = ({ kind, index }: Symbol): number =>
      kind === 'function' ? addressOfFunction(index) : at(this.addresses, index);
    this.globals.forEach((global, index) => {
      if (global.kind !== 'constant') return;
      const start = at(this.addresses, index) - this.starts.constant;
      memory.set(global.bytes, start);
      for (const { offset, target } of global.pointers) {
        view.setUint32(start + offset, addressOf(target), true);
        view.setUint32(start + offset + 4, 0);
      }
    });
  }
}
