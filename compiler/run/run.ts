import type { Executable, RunOptions, RunResult } from '../api';
import type { RunTime } from '../api-lab';
import { LIMITS } from '../limits';
import { countsOf } from '../lir/counters';
import { interpret } from '../lir/interpreter/interpret';
import type { Module } from '../lir/lir';
import { lazy } from '../support';
import { NativeRunner } from './native';

/** One for each thread. Its launcher starts with the first native run. */
const native = new NativeRunner();

/**
 * Runs a module that has an entry: natively where that works, and otherwise, or on request, in the
 * interpreter, which holds this thread until it is done. Only a native run calls `executable`.
 * Asked for its counts, a module that does not count gives zeros. `wallMs` cuts a native run short.
 */
export async function runModule(
  module: Module,
  executable: () => Executable,
  options: RunOptions = {},
  wallMs?: number,
): Promise<RunResult> {
  if (module.entry === null) throw new Error('a library has no entry function to run');
  const bytes = (): Uint8Array => executable().bytes;
  const result =
    (options.interpret ? null : await native.run(bytes, module.isCounting, wallMs)) ??
    interpret(module, { outOfTime: runClock() });
  return options.count && !module.isCounting ? { ...result, counts: countsOf(() => 0) } : result;
}

export function expectRun({ interpret }: RunOptions): void {
  if (!interpret) native.prepare();
}

export function timeExecutable({ bytes }: Executable): Promise<RunTime | null> {
  return native.time(bytes);
}

/**
 * Node does not measure one thread's CPU time, but both of these are at least that. Reading them is
 * dear, so the clock starts at the first look, and most runs end before that.
 */
function runClock(): () => boolean {
  const started = lazy(() => ({ wall: performance.now(), cpu: process.cpuUsage() }));
  return () => {
    const { wall, cpu } = started();
    const { user, system } = process.cpuUsage(cpu);
    const seconds = Math.min((performance.now() - wall) / 1e3, (user + system) / 1e6);
    return seconds > LIMITS.runSeconds;
  };
}
