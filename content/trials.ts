/**
 * A trial is what one strategy makes of a program. A real compiler knows only its own strategy, so
 * its judge works out the bodies of another from what it does report: see `oracle/inquiries.ts`.
 */
import type { CompiledBody, Counts, Program, StrategyName } from '@specimen/compiler';

export type Body = Pick<CompiledBody, 'function' | 'arguments' | 'instantiations'>;

export interface Trial<Known extends Body = Body> {
  readonly bodies: readonly Known[];
  /** `null` unless a counting run was asked for, and finished. */
  readonly counts: Counts | null;
}

export type Trials<Known extends Body = Body> = Readonly<
  Partial<Record<StrategyName, Trial<Known>>>
>;

export interface TrialRequest {
  readonly strategy: StrategyName;
  /** Those whose bodies are wanted. */
  readonly functions: readonly string[];
  readonly isCounted: boolean;
}

export interface Triable {
  readonly under: (strategy: StrategyName) => Program;
}

/** The interpreter does the counting, since it needs no process and counts alike. */
export async function runTrials(
  { under }: Triable,
  requests: readonly TrialRequest[],
): Promise<Trials<CompiledBody>> {
  const trials: Partial<Record<StrategyName, Trial<CompiledBody>>> = {};
  for (const { strategy, functions, isCounted } of requests) {
    const program = under(strategy);
    const run = isCounted ? await program.run({ count: true, interpret: true }) : null;
    const counts = run?.outcome === 'finished' ? run.counts : null;
    const bodies = program.bodies().filter((body) => functions.includes(body.function));
    trials[strategy] = { bodies, counts: counts ?? null };
  }
  return trials;
}

export function bodiesOf<Known extends Body>(
  trial: Trial<Known> | undefined,
  name: string,
): Known[] {
  return trial?.bodies.filter((body) => body.function === name) ?? [];
}
