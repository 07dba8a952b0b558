/**
 * Checks generated variants against rustc. The key is solved again from rustc's evidence, by the
 * same `solve`. Every instance and the output must agree too, whether or not the key needs them.
 */
import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Compiler, Facts } from '@specimen/compiler';
import { generate, sourceOf, type Generated } from '@/content/generation';
import { at } from '@/content/kit/lists';
import { LEVELS } from '@/content/kit/trace';
import { MAX_SEED } from '@/content/limits';
import type { Level } from '@/content/presentation';
import { questionType } from '@/content/registry';
import { askRustc, askRustcAlone, type RustcVerdict } from './rustc';
import { mapInParallel } from './tools';

export interface Draw {
  readonly seed: number;
  readonly level: Level;
}

export interface Failure extends Draw {
  readonly problem: string;
}

type Verdicts = ReadonlyMap<string, RustcVerdict>;

/** Random seeds, with the levels in turn. */
export function freshDraws(count: number): Draw[] {
  return Array.from({ length: count }, (_, index) => ({
    seed: randomInt(MAX_SEED - 1),
    level: at(LEVELS, index % LEVELS.length),
  }));
}

export async function verify(
  compiler: Compiler,
  typeId: string,
  draws: readonly Draw[],
): Promise<Failure[]> {
  const failures: Failure[] = [];
  const generated: Generated[] = [];
  for (const draw of draws) {
    try {
      generated.push(await generate(questionType(typeId), compiler, draw.seed, draw.level));
    } catch (error) {
      failures.push({ ...draw, problem: `it could not be generated: ${String(error)}` });
    }
  }
  const verdicts = await askAbout(generated);
  for (const one of generated) {
    const { seed, level } = one.variant;
    const problem = await disagreement(compiler, one, verdicts).catch(
      (error: unknown) => `our compiler failed on it: ${String(error)}`,
    );
    if (problem) failures.push({ seed, level, problem });
  }
  return failures;
}

/** Our own verdicts only decide which programs are worth batching. */
export async function askAbout(generated: readonly Generated[]): Promise<Verdicts> {
  const programs = generated.flatMap(({ variant, analysis, probes }) => [
    { source: variant.source, facts: analysis.facts },
    ...probes,
  ]);
  const sourcesThat = (diverge: boolean): string[] =>
    programs.filter(({ facts }) => 'diverges' in facts === diverge).map(({ source }) => source);
  const [finite, runaway] = [sourcesThat(false), sourcesThat(true)];
  const verdicts = [...(await askRustc(finite)), ...(await mapInParallel(runaway, askRustcAlone))];
  return new Map([...finite, ...runaway].map((source, index) => [source, at(verdicts, index)]));
}

/** The first way in which rustc contradicts the variant; `null` if there is none. */
export async function disagreement(
  compiler: Compiler,
  generated: Generated,
  verdicts: Verdicts,
): Promise<string | null> {
  const { variant, analysis } = generated;
  const verdict = verdicts.get(variant.source);
  const facts = factsOf(verdict);
  if (!verdict || !facts) return `rustc rejects it:\n${stderrOf(verdict)}`;

  const probes = [];
  for (const { line, source } of generated.probes) {
    const probeFacts = factsOf(verdicts.get(source));
    if (!probeFacts) {
      return `rustc rejects the probe of line ${line}:\n${stderrOf(verdicts.get(source))}`;
    }
    probes.push({ line, facts: probeFacts });
  }
  const run = verdict.kind === 'builds' ? verdict.run : null;
  const answer = generated.answerFrom({ facts, output: run?.stdout ?? null, probes });
  if (answer !== variant.answer) return contrast('the key', variant.answer, answer);
  if (!isDeepStrictEqual(facts, analysis.facts)) {
    return contrast('the instances', analysis.facts, facts);
  }

  if (verdict.kind === 'diverges') {
    const lines = analysis.cycle.map(({ line }) => line);
    return lines.some((line) => line === verdict.line)
      ? null
      : contrast('the cycle’s lines', lines, verdict.line);
  }
  const ours = await compiler.build(sourceOf(variant.source)).run();
  const ourRun = { stdout: ours.stdout, succeeded: ours.outcome === 'finished' };
  return isDeepStrictEqual(ourRun, run) ? null : contrast('the run', ourRun, run);
}

function factsOf(verdict: RustcVerdict | undefined): Facts | null {
  if (verdict?.kind === 'builds') return { instances: verdict.instances };
  return verdict?.kind === 'diverges' ? { diverges: true } : null;
}

function stderrOf(verdict: RustcVerdict | undefined): string {
  return verdict?.kind === 'rejected' ? verdict.stderr : 'it was not asked';
}

function contrast(what: string, ours: unknown, theirs: unknown): string {
  return `we and rustc differ on ${what}:\n  ours:  ${JSON.stringify(ours)}\n  rustc: ${JSON.stringify(theirs)}`;
}
