/** Writes objects and tables that are complete before the program starts. */
import type * as lir from '../../../lir/lir';
import { WORD_BYTES } from './layout';

export type Constant = Extract<lir.Global, { kind: 'constant' }>;

/** A number has at most 32 bits. */
export type Word = lir.Symbol | number | null;

/** What is left out is zero. */
export type Words = [offset: number, value: Word][];

export function endOf(words: Words): number {
  return words.reduce((end, [offset]) => Math.max(end, offset + WORD_BYTES), 0);
}

export function constantOf(name: string, size: number, words: Words): Constant {
  const bytes = new Uint8Array(size);
  const pointers: Constant['pointers'][number][] = [];
  for (const [offset, value] of words) {
    if (typeof value === 'number') {
      for (let byte = 0; byte < 4; byte++) bytes[offset + byte] = value >>> (8 * byte);
    } else if (value) {
      pointers.push({ offset, target: value });
    }
  }
  return { kind: 'constant', name, bytes, pointers };
}
