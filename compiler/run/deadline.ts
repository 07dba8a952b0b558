import { createContext, Script } from 'node:vm';
import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';

const context = createContext({ job: null });
const callJob = new Script('job()');

/**
 * Runs synchronous work under the compile-time limit. V8 interrupts it wherever it is, without
 * running `finally` blocks, so state that outlives a compilation is only ever assigned whole.
 */
export function withinCompileLimit<T>(job: () => T): T {
  context.job = job;
  try {
    return callJob.runInContext(context, { timeout: LIMITS.compileSeconds * 1000 }) as T;
  } catch (error) {
    if (hasProperty(error, 'code', 'ERR_SCRIPT_EXECUTION_TIMEOUT')) {
      pastLimit(null, `compiling took longer than the limit of ${LIMITS.compileSeconds} s`);
    }
    // The syntax is measured before any recursion, but types and definitions can nest without it.
    if (hasProperty(error, 'message', 'Maximum call stack size exceeded')) {
      pastLimit(null, `types or definitions nest deeper than the limit of ${LIMITS.nesting}`);
    }
    throw error;
  } finally {
    context.job = null;
  }
}

/** The timeout is thrown from the other context, where `instanceof Error` does not hold. */
function hasProperty(thrown: unknown, name: string, value: string): boolean {
  return typeof thrown === 'object' && thrown !== null && Reflect.get(thrown, name) === value;
}
