import { placeData } from '../lir/data';
import type * as lir from '../lir/lir';
import { alignUp, bitsOf } from '../lir/values';
import { at, cached } from '../support';
import { ByteWriter } from './bytes';
import { immediate, memory, type Immediate, type Memory } from './machine';

/** One routine's read-only data. Whatever is added gets its address at once. */
export class DataSegment {
  /** Whether every use of its addresses is known, so that its routine can be placed elsewhere. */
  isMovable = true;
  private readonly out = new ByteWriter();
  private readonly data = new Map<lir.Datum, number>();
  private readonly texts = new Map<string, [Immediate, Immediate]>();
  private readonly floats = new Map<bigint, number>();

  constructor(readonly start: number) {}

  spans(address: number): boolean {
    return address >= this.start && address <= this.start + this.out.length;
  }

  addressOf(datum: lir.Datum): number {
    return cached(this.data, datum, () => {
      const { addresses, bytes } = placeData([datum], this.start + this.out.length);
      this.out.append(bytes);
      this.isMovable &&= datum.pointers.length === 0;
      return at(addresses, 0);
    });
  }

  /** The address and the length of some text. */
  text(text: string): [Immediate, Immediate] {
    return cached(this.texts, text, () => {
      const start = this.out.length;
      this.out.utf8(text);
      const end = this.out.length;
      const note = (): Uint8Array => this.bytes().subarray(start, end);
      return [immediate(this.start + start, note), immediate(end - start)];
    });
  }

  /** Adds 64-bit words, and returns the address of the first. */
  words(...words: (number | bigint)[]): number {
    this.out.padTo(alignUp(this.out.length, 8));
    const address = this.start + this.out.length;
    for (const word of words) this.out.u64(word);
    return address;
  }

  /** Likewise, with 32 bits each. */
  halfWords(values: readonly number[]): number {
    const address = this.words();
    for (const value of values) this.out.u32(value);
    return address;
  }

  float(constant: lir.Constant): Memory {
    const bits = bitsOf(constant);
    const address = cached(this.floats, bits, () => this.words(bits));
    const note = Object.is(constant.value, -0) ? '-0' : String(constant.value);
    return memory(constant.type === 'f32' ? 4 : 8, null, address, note);
  }

  bytes(): Uint8Array {
    return this.out.bytes();
  }
}
