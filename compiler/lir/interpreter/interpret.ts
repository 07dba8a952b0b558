/**
 * Runs LIR without machine code: the fallback where an executable cannot run, and the second
 * opinion in tests. Instructions are decoded once into closures over their operands' cells.
 */
import type { RunOutcome, RunResult } from '../../api';
import { at, lazy } from '../../support';
import { COUNTERS, countsOf } from '../counters';
import type { Module } from '../lir';
import { onNewLine, outcomeOf, STOP_MESSAGES } from '../stops';
import type { Machine } from './access';
import { CallStack } from './call-stack';
import { Memory } from './memory';
import { Output } from './output';
import { Routine } from './routine';
import { Stop } from './stop';

export interface InterpretOptions {
  /** Asked every few milliseconds. Once it says yes, the run ends with `time-limit`. */
  outOfTime(): boolean;
  /** Told of each call: the function, and how to learn which global its last argument points at. */
  onCall?(index: number, lastGlobal: () => number): void;
}

export const FUEL_PER_TIME_CHECK = 100_000;

export function interpret(module: Module, options: InterpretOptions): RunResult {
  if (module.entry === null) throw new Error('a library has no entry function to interpret');
  const memory = new Memory(module);
  const counters = COUNTERS.map(() => 0);
  const output = new Output(memory);
  const result = (outcome: RunOutcome, lastWords: string): RunResult => ({
    engine: 'interpreter',
    outcome,
    stdout: output.stdout.text(),
    stderr: output.stderr.text() + lastWords,
    ...(module.isCounting && { counts: countsOf((position) => at(counters, position)) }),
  });

  try {
    const machine = {
      memory,
      output,
      counters,
      traceLines: [],
      frame: 0,
      fuel: FUEL_PER_TIME_CHECK,
    };
    const failure = execute(module, module.entry, machine, options);
    return failure === null ? result('finished', '') : result('failed', failure);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return result(
      outcomeOf(error.reason),
      onNewLine(output.stderr.text(), STOP_MESSAGES[error.reason]),
    );
  }
}

/** Returns the message of the `fail` that ended the run, if one did. */
function execute(
  module: Module,
  entry: number,
  machine: Machine,
  options: InterpretOptions,
): string | null {
  const routines = module.functions.map((): Routine | null => null);
  const routineFor = (index: number): Routine => {
    const fn = module.functions[index];
    if (!fn) throw new Stop('invalid-access');
    return (routines[index] ??= new Routine(fn, machine));
  };

  let routine = routineFor(entry);
  let segment = routine.block(0);
  const stack = new CallStack(machine, routine);
  const globals = lazy(() => new Map(machine.memory.globalAddresses.map((one, i) => [one, i])));
  const lastGlobal = (): number =>
    globals().get(routine.cells.readQuantity(routine.parameters.at(-2) ?? 0)) ?? -1;
  for (;;) {
    const { steps, exit } = segment;
    for (const step of steps) step();
    machine.fuel -= steps.length + 1;
    if (machine.fuel < 0) {
      if (options.outOfTime()) throw new Stop('time-limit');
      machine.fuel = FUEL_PER_TIME_CHECK;
    }
    switch (exit.kind) {
      case 'jump':
        segment = routine.block(exit.target);
        break;
      case 'branch':
        segment = routine.block(routine.cells.words[exit.condition] ? exit.ifTrue : exit.ifFalse);
        break;
      case 'call': {
        const index = exit.callee();
        routine = routineFor(index);
        stack.enter(exit, routine);
        options.onCall?.(index, lastGlobal);
        segment = routine.block(0);
        break;
      }
      case 'return': {
        const call = stack.leave(routine, exit.value);
        if (!call) return null;
        routine = call.caller;
        segment = call.next;
        break;
      }
      case 'fail':
        return exit.message;
    }
  }
}
