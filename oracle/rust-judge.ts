/** rustc must agree on the key, on every instance, and on the output or the cycle at fault. */
import { isDeepStrictEqual } from 'node:util';
import type { MonoFacts } from '@specimen/compiler';
import type { Evidence } from '@/content/evidence';
import type { Generated } from '@/content/generation';
import { at } from '@/content/kit/lists';
import type { Dispatch } from '@/content/kit/vtables';
import { contrast, type Judge, type Submitted, type Verdicts } from './judge';
import { inquiriesFor, trialsByRustc } from './rust-trials';
import { askRustc, askRustcAlone, rustcVersion, type RustcVerdict } from './rustc';
import { dispatchingOf } from './rust-vtables';
import { mapInParallel } from './tools';

export const rustJudge: Judge<'rust', RustcVerdict> = {
  version: rustcVersion,
  askAbout,
  inquiriesFor,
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
  const finite = [...sourcesThat(false), ...submitted.flatMap(inquiriesFor)];
  const runaway = sourcesThat(true);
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
  const [inquiry] = inquiriesFor(submitted);
  const sizes = inquiry === undefined ? null : factsOf(verdicts.get(inquiry));
  if (inquiry !== undefined && !sizes) {
    return `rustc gives no sizes:\n${stderrOf(verdicts.get(inquiry))}`;
  }
  const trials = trialsByRustc(submitted, facts, sizes);
  const run = verdict.kind === 'builds' ? verdict.run : null;
  const dispatch = dispatchIn(verdict);
  return { facts, run: run && { ...run, stderr: run.panic ?? '' }, probes, trials, dispatch };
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
  const dispatch = dispatchingOf(analysis, variant.source);
  if (!isDeepStrictEqual(dispatch, evidence.dispatch)) {
    return contrast('rustc', 'the vtables', dispatch, evidence.dispatch);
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

function dispatchIn(verdict: RustcVerdict): Dispatch {
  const { vtables = [], virtualCalls = {} } = verdict.kind === 'builds' ? verdict : {};
  return { vtables, virtualCalls };
}

function stderrOf(verdict: RustcVerdict | undefined): string {
  return verdict?.kind === 'rejected' ? verdict.stderr : 'it was not asked';
}
