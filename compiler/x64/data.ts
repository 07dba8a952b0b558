import { placeData } from '../lir/data';
import type * as lir from '../lir/lir';
import { alignUp, bitsOf } from '../lir/values';
import { cached, zip } from '../support';
import { ByteWriter } from './bytes';
import { DATA_START } from './layout';
import { immediate, memory, type Immediate, type Memory } from './machine';

export interface Datum {
  readonly address: number;
  readonly bytes: Uint8Array;
}

/** The read-only segment. Whatever is added gets its final address at once. */
export class DataSegment {
  private readonly out = new ByteWriter();
  private readonly texts = new Map<string, [Immediate, Immediate]>();
  private readonly floats = new Map<bigint, number>();

  addAll(data: readonly lir.Datum[]): Datum[] {
    const placed = placeData(data, DATA_START + this.out.length);
    this.out.append(placed.bytes);
    return zip(data, placed.addresses).map(([{ bytes }, address]) => ({ address, bytes }));
  }

  /** The address and the length of some text. */
  text(text: string): [Immediate, Immediate] {
    return cached(this.texts, text, () => {
      const start = this.out.length;
      this.out.utf8(text);
      const end = this.out.length;
      const note = (): Uint8Array => this.bytes().subarray(start, end);
      return [immediate(DATA_START + start, note), immediate(end - start)];
    });
  }

  /** Adds 64-bit words, and returns the address of the first. */
  words(...words: (number | bigint)[]): number {
    this.out.padTo(alignUp(this.out.length, 8));
    const address = DATA_START + this.out.length;
    for (const word of words) this.out.u64(word);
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
