/**
 * GHC must agree on the key, on the parameters of every binding and method, on the dictionaries that
 * each of their calls passes, and on the output.
 */
import type { DictionaryAnalysis } from '@specimen/compiler';
import type { Evidence, FactsOf } from '@/content/evidence';
import type { Generated } from '@/content/generation';
import { passingOf, type Passing } from '@/content/kit/haskell/analysis';
import { at } from '@/content/kit/lists';
import { askGhc, ghcVersion } from './ghc';
import type { GhcVerdict } from './ghc-verdict';
import { firstContrast, type Judge, type Submitted, type Verdicts } from './judge';

export const haskellJudge: Judge<'haskell', GhcVerdict> = {
  version: ghcVersion,
  askAbout,
  evidenceOf,
  disagreement,
};

async function askAbout(submitted: readonly Submitted<'haskell'>[]): Promise<Verdicts<GhcVerdict>> {
  const programs = submitted.flatMap(({ variant, probes }) => [variant, ...probes]);
  const sources = programs.map(({ source }) => source);
  const verdicts = await askGhc(sources);
  return new Map(sources.map((source, index) => [source, at(verdicts, index)]));
}

function evidenceOf(
  submitted: Submitted<'haskell'>,
  verdicts: Verdicts<GhcVerdict>,
): Evidence<'haskell'> | string {
  const verdict = verdicts.get(submitted.variant.source);
  if (verdict?.kind !== 'builds') {
    return `ghc rejects it:\n${verdict?.stderr ?? 'it was not asked'}`;
  }
  const probes = [];
  for (const probe of submitted.probes) {
    const judged = verdicts.get(probe.source);
    if (judged?.kind !== 'builds') {
      return `ghc rejects the probe of line ${probe.line}:\n${judged?.stderr ?? 'it was not asked'}`;
    }
    probes.push({ ...probe, facts: factsOf(judged) });
  }

  const run = verdict.run && { ...verdict.run, stderr: '' };
  return { facts: factsOf(verdict), run, probes };
}

async function disagreement(
  generated: Generated<'haskell'>,
  verdicts: Verdicts<GhcVerdict>,
): Promise<string | null> {
  const { variant, analysis } = generated;
  const verdict = verdicts.get(variant.source);
  const evidence = evidenceOf(generated, verdicts);
  if (typeof evidence === 'string') return evidence;
  const { facts, run } = evidence;
  const methods = writtenMethodsOf(analysis);
  const judged = verdict?.kind === 'builds' ? verdict.methods : {};
  const theirMethods = Object.entries(judged).filter(([name]) => name in methods);
  return firstContrast('ghc', [
    ['the key', variant.answer, generated.answerFrom(evidence)],
    ['the dictionaries', asSets(generated.facts.bindings), asSets(facts.bindings)],
    ['the methods', asSets(methods), asSets(Object.fromEntries(theirMethods))],
    ['the run', await generated.run(), run],
  ]);
}

function factsOf({ facts, bindings }: Extract<GhcVerdict, { kind: 'builds' }>): FactsOf<'haskell'> {
  return { ...facts, bindings };
}

/** Under the names that GHC's verdict gives them. */
function writtenMethodsOf({ classes, instances }: DictionaryAnalysis): Record<string, Passing> {
  return Object.fromEntries([
    ...classes.flatMap(({ defaults }) =>
      defaults.map((one) => [`$dm${one.name}`, passingOf(one)] as const),
    ),
    ...instances.flatMap(({ name, methods }) =>
      methods.map((one) => [`${name} ${one.name}`, passingOf(one)] as const),
    ),
  ]);
}

/** The order of the calls in Core means nothing. */
function asSets(definitions: Readonly<Record<string, Passing>>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(definitions).map(([name, { parameters, calls }]) => [
      name,
      {
        parameters,
        calls: calls.map((call) => `${call.callee}: ${call.arguments.join(', ')}`).sort(),
      },
    ]),
  );
}
