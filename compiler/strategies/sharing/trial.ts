/** Learns which instances a program uses by running it. It takes no input, so one run tells all. */
import type { FunctionDeclaration } from '../../core/declarations';
import { trialRun, type Trial } from '../../lir/interpreter/trial';
import { at } from '../../support';
import type { Compilation } from '../compilation';
import type { Instance } from '../worklist';
import { Horizon } from './horizon';

export interface Start {
  readonly compilation: Compilation;
  readonly roots: readonly Instance[];
  readonly entry: FunctionDeclaration | null;
}

export interface Run {
  readonly trial: Trial;
  /** The code that ran, and the program's instantiations whose dictionaries were passed. */
  readonly used: ReadonlySet<Instance>;
}

const FIRST_ADMISSION = 8;
const LAST_ADMISSION = 500;

/** A library has no run. */
export function whatRuns(
  { compilation, entry }: Start,
  instances: readonly Instance[],
): Run | null {
  if (!entry) return null;
  const { module, code, dictionaries } = compilation.linked(instances, {
    entry,
    isCounting: false,
    symbolOf: () => ({ name: '', origin: 'prelude' }),
  });
  const watched = code.map((one) => one.function.origin === 'program' && compilation.isShared(one));
  const trial = trialRun(module, { watched });
  const entered = [...trial.entered].map((index) => at(code, index));
  const passed = [...dictionaries()].filter(([global]) => trial.passed.has(global));
  return {
    trial,
    used: new Set([...entered, ...passed.map(([, instantiation]) => instantiation)]),
  };
}

/** See `horizon.ts`. */
export function collectByRunning(start: Start): {
  instances: readonly Instance[];
  run: Run | null;
} {
  const horizon = new Horizon(start.compilation, start.roots);
  for (let more = FIRST_ADMISSION; ; more *= 2) {
    const run = whatRuns(start, horizon.instances);
    const met = horizon.traps.filter((trap) => run?.used.has(trap));
    if (met.length > 0) {
      horizon.admit(met, more);
      continue;
    }
    // Without a whole run to go by, all that can be done is to go some way further.
    if (run && !run.trial.isComplete) horizon.admit(horizon.traps, LAST_ADMISSION);
    return { instances: horizon.instances, run };
  }
}
