import { expect } from 'vitest';
import type { RunResult } from '../../api';
import type { Module } from '../../lir/lir';
import { buildExecutable } from '../../x64/executable';
import { runModule } from '../run';

export type Engine = RunResult['engine'];

export const HAS_NATIVE = process.platform === 'linux' && process.arch === 'x64';
export const ENGINES: Engine[] = HAS_NATIVE ? ['interpreter', 'native'] : ['interpreter'];

/** Fails if the run fell back on the other engine. */
export async function runOn(engine: Engine, module: Module) {
  const options = { interpret: engine === 'interpreter' };
  const { engine: actual, ...result } = await runModule(
    module,
    () => buildExecutable(module),
    options,
  );
  expect(actual).toBe(engine);
  return result;
}

export function lines(text: string): string[] {
  return text.split('\n').slice(0, -1);
}
