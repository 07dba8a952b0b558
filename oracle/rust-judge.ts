/** rustc must agree on the key, on every instance, and on the output or the cycle at fault. */
import { isDeepStrictEqual } from 'node:util';
import type { MonoFacts } from '@specimen/compiler';
import type { Evidence } from '@/content/evidence';
import type { Generated } from '@/content/generation';
import { at } from '@/content/kit/lists';
import { contrast, type Judge, type Submitted, type Verdicts } from './judge';
import { askRustc, askRustcAlone, rustcVersion, type RustcVerdict } from './rustc';
import { mapInParallel } from './tools';

export const rustJudge: Judge<'rust', RustcVerdict> = {
  version: rustcVersion,
  askAbout,
  evidenceOf,
  disagreement,
};

/** Our own verdicts only decide which programs are worth batching. */
async function askAbout(submitted: readonly Submitted<'rust'>[]): Promise<Verdicts<RustcVerdict>> {
  const programs = submitted.flatMap(({ variant, analysis, probes }) => [
    { source: variant.source, facts: analysis.facts },
    ...probes,
  ]);
  const sourcesThat = (diverge: boolean): string[] =>
    programs.filter(({ facts }) => 'diverges' in facts === diverge).map(({ source }) => source);
  const [finite, runaway] = [sourcesThat(false), sourcesThat(true)];
  const verdicts = [...(await askRustc(finite)), ...(await mapInParallel(runaway, askRustcAlone))];
  return new Map([...finite, ...runaway].map((source, index) => [source, at(verdicts, index)]));
}

function evidenceOf(
  submitted: Submitted<'rust'>,
  verdicts: Verdicts<RustcVerdict>,
): Evidence<'rust'> | string {
  const verdict = verdicts.get(submitted.variant.source);
  const facts = factsOf(verdict);
  if (!verdict || !facts) return `rustc rejects it:\n${stderrOf(verdict)}`;

  const probes = [];
  for (const { line, source } of submitted.probes) {
    const probeFacts = factsOf(verdicts.get(source));
    if (!probeFacts) {
      return `rustc rejects the probe of line ${line}:\n${stderrOf(verdicts.get(source))}`;
    }
    probes.push({ line, source, facts: probeFacts });
  }
  const run = verdict.kind === 'builds' ? verdict.run : null;
  return { facts, run: run && { ...run, stderr: run.panic ?? '' }, probes };
}

async function disagreement(
  generated: Generated<'rust'>,
  verdicts: Verdicts<RustcVerdict>,
): Promise<string | null> {
  const { variant, analysis } = generated;
  const verdict = verdicts.get(variant.source);
  const evidence = evidenceOf(generated, verdicts);
  if (typeof evidence === 'string') return evidence;
  const { facts } = evidence;
  const answer = generated.answerFrom(evidence);
  if (answer !== variant.answer) return contrast('rustc', 'the key', variant.answer, answer);
  if (!isDeepStrictEqual(facts, analysis.facts)) {
    return contrast('rustc', 'the instances', analysis.facts, facts);
  }

  if (verdict?.kind === 'diverges') {
    const lines = analysis.cycle.map(({ line }) => line);
    return lines.some((line) => line === verdict.line)
      ? null
      : contrast('rustc', 'the cycle’s lines', lines, verdict.line);
  }
  const { stdout, succeeded } = await generated.run();
  const ourRun = { stdout, succeeded };
  const run = verdict?.kind === 'builds' ? verdict.run : null;
  return isDeepStrictEqual(ourRun, run) ? null : contrast('rustc', 'the run', ourRun, run);
}

function factsOf(verdict: RustcVerdict | undefined): MonoFacts | null {
  if (verdict?.kind === 'builds') return { instances: verdict.instances };
  return verdict?.kind === 'diverges' ? { diverges: true } : null;
}

function stderrOf(verdict: RustcVerdict | undefined): string {
  return verdict?.kind === 'rejected' ? verdict.stderr : 'it was not asked';
}
