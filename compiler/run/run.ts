import type { Executable, RunResult } from '../api';
import { LIMITS } from '../limits';
import { interpret } from '../lir/interpreter/interpret';
import type { Module } from '../lir/lir';
import { NativeRunner } from './native';

/** One for each thread. Its launcher starts with the first native run. */
const native = new NativeRunner();

/**
 * Runs a module that has an entry: natively where that works, and otherwise, or on request, in the
 * interpreter, which holds this thread until it is done. Only a native run calls `executable`.
 */
export async function runModule(
  module: Module,
  executable: () => Executable,
  options: { readonly interpret?: boolean } = {},
): Promise<RunResult> {
  if (module.entry === null) throw new Error('a library has no entry function to run');
  const result = options.interpret ? null : await native.run(() => executable().bytes);
  return result ?? interpret(module, { outOfTime: startRunClock() });
}

/** Node does not measure one thread's CPU time, but both of these are at least that. */
function startRunClock(): () => boolean {
  const [wallStart, cpuStart] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpuStart);
    const seconds = Math.min((performance.now() - wallStart) / 1e3, (user + system) / 1e6);
    return seconds > LIMITS.runSeconds;
  };
}
