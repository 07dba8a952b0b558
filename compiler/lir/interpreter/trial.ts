import type { RunResult } from '../../api';
import { LIMITS } from '../../limits';
import type { Module } from '../lir';
import { FUEL_PER_TIME_CHECK, interpret } from './interpret';

export interface Trial extends RunResult {
  /** Whether the program ended by itself, so that any other run does just the same. */
  readonly isComplete: boolean;
  /** The functions that ran. */
  readonly entered: ReadonlySet<number>;
  /** The globals whose address was the last argument of a watched function. */
  readonly passed: ReadonlySet<number>;
}

/** Runs a module to see which parts it uses. It counts steps and not time, so it is repeatable. */
export function trialRun(
  module: Module,
  {
    steps = LIMITS.trialSteps,
    watched = [],
  }: { steps?: number; watched?: readonly boolean[] } = {},
): Trial {
  const entered = new Set([module.entry ?? 0]);
  const passed = new Set<number>();
  let stepsLeft = steps;
  const result = interpret(module, {
    outOfTime: () => (stepsLeft -= FUEL_PER_TIME_CHECK) < 0,
    onCall(index, lastGlobal) {
      entered.add(index);
      if (watched[index]) passed.add(lastGlobal());
    },
  });
  const isComplete = result.outcome === 'finished' || result.outcome === 'failed';
  return { ...result, isComplete, entered, passed };
}
