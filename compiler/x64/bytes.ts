import { present } from '../support';

const UTF8 = new TextEncoder();
const NO_BYTES = new Uint8Array(0);

/** A growing sequence of bytes. Numbers are appended little-endian, keeping their low bits. */
export class ByteWriter {
  length = 0;
  private buffer: Uint8Array;

  /** Making a buffer costs more than encoding a small function, so it pays to know the size. */
  constructor(capacity: number = 0) {
    this.buffer = capacity === 0 ? NO_BYTES : new Uint8Array(capacity);
  }

  u8(value: number): void {
    if (this.length === this.buffer.length) this.reserve(1);
    this.buffer[this.length++] = value;
  }

  u16(value: number): void {
    this.u8(value);
    this.u8(value >> 8);
  }

  u32(value: number): void {
    this.u16(value);
    this.u16(value >> 16);
  }

  u64(value: number | bigint): void {
    if (typeof value === 'number') {
      this.u32(value);
      this.u32(Math.floor(value / 2 ** 32));
    } else {
      this.u32(Number(BigInt.asUintN(32, value)));
      this.u32(Number(BigInt.asUintN(32, value >> 32n)));
    }
  }

  utf8(text: string): void {
    this.reserve(3 * text.length);
    this.length += UTF8.encodeInto(text, this.buffer.subarray(this.length)).written;
  }

  append(bytes: ArrayLike<number>): void {
    if (bytes.length === 0) return;
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Appends a part of another writer's bytes. */
  appendRange(source: ByteWriter, start: number, end: number): void {
    this.reserve(end - start);
    for (let index = start; index < end; index++) {
      this.buffer[this.length++] = source.buffer[index] ?? 0;
    }
  }

  padTo(length: number, filler: number = 0): void {
    if (length === this.length) return;
    this.reserve(length - this.length);
    this.buffer.fill(filler, this.length, length);
    this.length = length;
  }

  overwriteU32(position: number, value: number): void {
    for (let byte = 0; byte < 4; byte++) this.buffer[position + byte] = value >> (8 * byte);
  }

  /** Looks from `start` in steps of 1 or -1. The value must be there. */
  findU32(value: number, start: number, step: 1 | -1): number {
    let position = start;
    while (this.u32At(position) !== value) position += step;
    return position;
  }

  private u32At(position: number): number {
    let value = 0;
    for (let byte = 3; byte >= 0; byte--) {
      value = 256 * value + present(this.buffer[position + byte], 'byte');
    }
    return value;
  }

  /** A view, good until the next change. */
  bytes(): Uint8Array {
    const { buffer, length } = this;
    return length === buffer.length ? buffer : buffer.subarray(0, length);
  }

  private reserve(extra: number): void {
    if (this.length + extra <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + extra) + 256);
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
