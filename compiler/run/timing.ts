/** Turns the log of a timed executable into nanoseconds. `x64/runtime/timer.ts` writes it. */
import type { RunTime } from '../api-lab';
import { at } from '../support';
import { CLOCK_READINGS, READING, READING_BYTES, SAMPLE_BYTES } from '../x64/runtime/timer';

/** If the length of a tick is known less well than this, no time is given. */
const TOLERANCE = 0.02;

/** The kernel's clock showed `nanoseconds` at most `doubt` ticks away from `ticks`. */
interface Reading {
  readonly nanoseconds: bigint;
  readonly ticks: bigint;
  readonly doubt: number;
}

export function runTimeOf(log: Uint8Array): RunTime | null {
  const view = new DataView(log.buffer, log.byteOffset, log.length);
  const first = CLOCK_READINGS * READING_BYTES;
  const count = Math.floor((log.length - first) / SAMPLE_BYTES);
  const tick = count > 0 ? nanosecondsPerTick(view) : null;
  if (tick === null) return null;

  const all = Array.from(
    { length: count },
    (_, index) => tick * Number(view.getBigInt64(first + index * SAMPLE_BYTES, true)),
  );
  // The first run also pays for each page that it touches, so it counts only if it is alone.
  const times = all.slice(count > 1 ? 1 : 0).sort((a, b) => a - b);
  return {
    median: quantile(times, 0.5),
    lowerQuartile: quantile(times, 0.25),
    upperQuartile: quantile(times, 0.75),
    runs: times.length,
  };
}

/** Between the sharpest of the early readings and of the late ones: any one may be interrupted. */
function nanosecondsPerTick(log: DataView): number | null {
  const readings = Array.from({ length: CLOCK_READINGS }, (_, index) => readingAt(log, index));
  const sharpest = (some: readonly Reading[]): Reading =>
    some.reduce((best, next) => (next.doubt < best.doubt ? next : best));
  const early = sharpest(readings.slice(0, CLOCK_READINGS / 4));
  const late = sharpest(readings.slice(-CLOCK_READINGS / 4));

  const ticks = Number(late.ticks - early.ticks);
  const nanoseconds = Number(late.nanoseconds - early.nanoseconds);
  const isSound = nanoseconds > 0 && early.doubt + late.doubt < TOLERANCE * ticks;
  return isSound ? nanoseconds / ticks : null;
}

function readingAt(log: DataView, index: number): Reading {
  const word = (field: keyof typeof READING): bigint =>
    log.getBigUint64(index * READING_BYTES + READING[field], true);
  return {
    nanoseconds: word('seconds') * 1_000_000_000n + word('nanoseconds'),
    ticks: (word('before') + word('after')) / 2n,
    doubt: Math.abs(Number(word('after') - word('before'))) / 2,
  };
}

/** Interpolates between the two nearest values. */
function quantile(sorted: readonly number[], fraction: number): number {
  const position = fraction * (sorted.length - 1);
  const [below, above] = [at(sorted, Math.floor(position)), at(sorted, Math.ceil(position))];
  return below + (above - below) * (position % 1);
}
