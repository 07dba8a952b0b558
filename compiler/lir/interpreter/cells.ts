/**
 * A function's registers and constants, each in a 16-byte cell that is read through typed arrays.
 * A cell is named by the index of its first 32-bit word. An integer narrower than a word is kept
 * sign-extended to one, and the words that a type does not need hold anything.
 */
import type { Function, Operand, ValueType } from '../lir';
import { readsOf } from '../operands';
import { bitsOf, sizeOf, widthOf } from '../values';

export const CELL_WORDS = 4;

export function wordsIn(type: ValueType): number {
  return Math.ceil(sizeOf(type) / 4);
}

export class Cells {
  readonly words: Int32Array;
  readonly singles: Float32Array;
  /** These two are indexed by half a cell's name. */
  readonly longs: BigInt64Array;
  readonly doubles: Float64Array;
  private used: number;

  constructor(fn: Function) {
    let count = fn.registerCount;
    for (const { instructions, terminator } of fn.blocks) {
      for (const step of [...instructions, terminator]) {
        for (const operand of readsOf(step)) if (operand.kind !== 'register') count++;
      }
    }
    this.words = new Int32Array(count * CELL_WORDS);
    this.singles = new Float32Array(this.words.buffer);
    this.longs = new BigInt64Array(this.words.buffer);
    this.doubles = new Float64Array(this.words.buffer);
    this.used = fn.registerCount;
  }

  /** Gives a constant a new cell, so it is to be asked once for each operand. */
  locate(operand: Operand): number {
    if (operand.kind === 'register') return operand.id * CELL_WORDS;
    const cell = this.used++ * CELL_WORDS;
    this.writeInteger(cell, widthOf(operand.type), bitsOf(operand));
    return cell;
  }

  readInteger(cell: number, width: number, signed: boolean): bigint {
    const value = this.readSigned(cell, width);
    return signed || value >= 0n ? value : BigInt.asUintN(width, value);
  }

  private readSigned(cell: number, width: number): bigint {
    if (width <= 32) return BigInt(this.words[cell] ?? 0);
    const low = this.longs[cell / 2] ?? 0n;
    if (width === 64) return low;
    return ((this.longs[cell / 2 + 1] ?? 0n) << 64n) | BigInt.asUintN(64, low);
  }

  /** Keeps the low `width` bits. */
  writeInteger(cell: number, width: number, value: bigint): void {
    this.longs[cell / 2] = width < 32 ? BigInt.asIntN(width, value) : value;
    if (width === 128) this.longs[cell / 2 + 1] = value >> 64n;
  }

  /** An unsigned `i64` as an address or a size. It is inexact only far beyond any valid one. */
  readQuantity(cell: number): number {
    return ((this.words[cell] ?? 0) >>> 0) + ((this.words[cell + 1] ?? 0) >>> 0) * 2 ** 32;
  }

  readFloat(cell: number, type: ValueType): number {
    return (type === 'f32' ? this.singles[cell] : this.doubles[cell >> 1]) ?? 0;
  }

  /** Rounds to the type. */
  writeFloat(cell: number, type: ValueType, value: number): void {
    if (type === 'f32') this.singles[cell] = value;
    else this.doubles[cell >> 1] = value;
  }
}
