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
  if (result) return result;
  const deadline = performance.now() + LIMITS.runSeconds * 1000;
  return interpret(module, { outOfTime: (): boolean => performance.now() > deadline });
}
