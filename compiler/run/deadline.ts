import { createContext, Script } from 'node:vm';
import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';

/** Below this share of a processor, running out of time says more of the machine than the job. */
const FAIR_SHARE = 0.8;
const LONGEST_STRETCH = 4;
const COLD_STRETCH = 2;

/** How long after the deadline V8 interrupts a job that has not noticed it. */
const GRACE_MS = 250;

/** How V8 refuses to make something too large. */
const EXHAUSTIONS = [
  'Invalid string length',
  'Array buffer allocation failed',
  'Map maximum size exceeded',
  'Set maximum size exceeded',
  'Maximum BigInt size exceeded',
];

let deadline = Infinity;

export class OutOfTime extends Error {}

/** For work that an interrupt would damage. It must ask often, and then throw `OutOfTime`. */
export function isOutOfTime(): boolean {
  return performance.now() > deadline;
}

const context = createContext({ job: null });
const callJob = new Script('job()');

/**
 * Runs synchronous work under the compile-time limit. V8 can interrupt it only by the wall clock,
 * so a job that a busy machine starved is tried once more, with its time stretched to match. So is
 * one that `wasCold`: that spent its time on what a process does only once.
 *
 * Each attempt starts a thread to watch the clock, which a limit of `Infinity` saves.
 *
 * An interrupt skips `finally` blocks, so state that outlives a job is only ever assigned whole.
 */
export function withinCompileLimit<T>(
  job: () => T,
  wasCold: () => boolean,
  seconds: number = LIMITS.compileSeconds,
): T {
  if (seconds === Infinity) return withinMemory(job);
  const limitMs = Math.ceil(seconds * 1000);
  const before = process.cpuUsage();
  const first = attempt(job, limitMs);
  if (first) return first.value;

  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1000 / (limitMs + GRACE_MS);
  const stretch = Math.max(wasCold() ? COLD_STRETCH : 0, share < FAIR_SHARE ? 1 / share : 0);
  const second =
    stretch > 0 && attempt(job, Math.ceil(limitMs * Math.min(LONGEST_STRETCH, stretch)));
  if (second) return second.value;
  return pastLimit(null, `compiling took longer than the limit of ${seconds} s`);
}

function attempt<T>(job: () => T, timeout: number): { value: T } | null {
  context.job = job;
  deadline = performance.now() + timeout;
  try {
    const options = { timeout: timeout + GRACE_MS };
    return { value: withinMemory(() => callJob.runInContext(context, options) as T) };
  } catch (error) {
    if (error instanceof OutOfTime || hasProperty(error, 'code', 'ERR_SCRIPT_EXECUTION_TIMEOUT')) {
      return null;
    }
    throw error;
  } finally {
    context.job = null;
    deadline = Infinity;
  }
}

function withinMemory<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    // The syntax is measured before any recursion, but types and definitions can nest without it.
    if (hasProperty(error, 'message', 'Maximum call stack size exceeded')) {
      pastLimit(null, `types or definitions nest deeper than the limit of ${LIMITS.nesting}`);
    }
    if (EXHAUSTIONS.some((message) => hasProperty(error, 'message', message))) {
      pastLimit(null, 'compiling reached the limit of memory');
    }
    throw error;
  }
}

/** The timeout is thrown from the other context, where `instanceof Error` does not hold. */
function hasProperty(thrown: unknown, name: string, value: string): boolean {
  return typeof thrown === 'object' && thrown !== null && Reflect.get(thrown, name) === value;
}
