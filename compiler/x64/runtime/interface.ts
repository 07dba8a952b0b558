/** How compiled code reaches the runtime, and how a parent process reads its exit. */
import type { StopReason } from '../../lir/stops';
import type { Callee } from '../machine';

function routine(name: string): Callee {
  return { kind: 'callee', name, origin: 'runtime' };
}

/** Each takes its arguments as a function does, and preserves the callee-saved registers. */
export const RUNTIME = {
  start: routine('_start'),
  /** (size) → address */
  allocate: routine('runtime.allocate'),
  /** (to, from, size) */
  move: routine('runtime.move'),
  /** (descriptor, address, size) */
  write: routine('runtime.write'),
  flush: routine('runtime.flush'),
  /** (descriptor, address, size): unbuffered, and outside the output limit. */
  writeAll: routine('runtime.write_all'),
  /** (dividend, divisor) → remainder, all `f64` */
  remainder: routine('runtime.fmod'),
  /** (buffer) → size. Only an executable that calls it has it. */
  trace: routine('runtime.trace'),
  /** Only a timed executable has these two. */
  calibrate: routine('runtime.calibrate'),
  repeat: routine('runtime.repeat'),
  /** Fails without a message. */
  abort: routine('runtime.abort'),
  /** (message, length), and does not return. */
  fail: routine('runtime.fail'),
  /** (message, length, status): as `exit`, but skips the message's leading line break if it can. */
  stop: routine('runtime.stop'),
  /** (message, length, status), and does not return. A counting build ends stdout with its counters. */
  exit: routine('runtime.exit'),
} as const;

/** These take nothing and do not return. */
export const STOPS: Readonly<Record<StopReason, Callee>> = {
  'time-limit': routine('runtime.time_limit'),
  'heap-limit': routine('runtime.heap_limit'),
  'stack-limit': routine('runtime.stack_limit'),
  'output-limit': routine('runtime.output_limit'),
  'invalid-access': routine('runtime.invalid_access'),
};

export const STOP_REASONS = Object.keys(STOPS) as StopReason[];

export const COUNTER_BYTES = 8;

export const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;

export const EXIT_STATUS = {
  finished: 0,
  'no-main': 1,
  failed: 101,
  'invalid-access': 102,
  'time-limit': 103,
  'heap-limit': 104,
  'stack-limit': 105,
  'output-limit': 106,
  unconfined: 107,
} as const;
