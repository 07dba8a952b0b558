/**
 * The processor fetches one cache line of code in a cycle, so a short loop that straddles two takes
 * up to twice as long, and a comparison of strategies would measure where each happened to lie.
 * Padding goes only between functions, so a function's own code is the same wherever it is placed.
 */
import type { ObjectCode } from './assemble';

const LINE_BYTES = 64;
export const INT3 = 0xcc;

/** The least that makes the function's loops straddle as few lines as they can. */
export function paddingBefore({ loops }: ObjectCode, offset: number): number {
  if (loops.length === 0) return 0;
  const short = loops.filter(({ start, end }) => end - start <= LINE_BYTES);
  let best = { bytes: 0, straddles: Infinity };
  for (let bytes = 0; bytes < LINE_BYTES && best.straddles > 0; bytes++) {
    const lineOf = (position: number): number =>
      Math.floor((offset + bytes + position) / LINE_BYTES);
    const straddles = short.filter(({ start, end }) => lineOf(start) !== lineOf(end - 1)).length;
    if (straddles < best.straddles) best = { bytes, straddles };
  }
  return best.bytes;
}
