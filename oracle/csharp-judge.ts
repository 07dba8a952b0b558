/** The CLR must agree on the key, on every body that its JIT compiles, and on the run. */
import type { Evidence, Run } from '@/content/evidence';
import type { Generated } from '@/content/generation';
import { at } from '@/content/kit/lists';
import { inquiriesFor, trialsByClr } from './csharp-trials';
import { askDotnet, dotnetVersion, type DotnetVerdict } from './dotnet';
import { firstContrast, type Judge, type Submitted, type Verdicts } from './judge';

export const csharpJudge: Judge<'csharp', DotnetVerdict> = {
  version: dotnetVersion,
  askAbout,
  inquiriesFor,
  evidenceOf,
  disagreement,
};

async function askAbout(
  submitted: readonly Submitted<'csharp'>[],
): Promise<Verdicts<DotnetVerdict>> {
  const sources = submitted.flatMap((one) => [
    ...[one.variant, ...one.probes].map(({ source }) => source),
    ...inquiriesFor(one),
  ]);
  const verdicts = await askDotnet(sources);
  return new Map(sources.map((source, index) => [source, at(verdicts, index)]));
}

function evidenceOf(
  submitted: Submitted<'csharp'>,
  verdicts: Verdicts<DotnetVerdict>,
): Evidence<'csharp'> | string {
  const { variant, probes } = submitted;
  const verdict = verdicts.get(variant.source);
  if (verdict?.kind !== 'builds') {
    return `csc rejects it:\n${verdict?.stderr ?? 'it was not asked'}`;
  }
  const examined = [];
  for (const { line, source } of probes) {
    const probed = verdicts.get(source);
    if (probed?.kind !== 'builds') {
      return `csc rejects the probe of line ${line}:\n${probed?.stderr ?? ''}`;
    }
    examined.push({ line, source, facts: { instances: probed.instances } });
  }
  const facts = { instances: verdict.instances };
  const trials = trialsByClr(submitted, facts, verdicts);
  return { facts, run: verdict.run, probes: examined, trials };
}

async function disagreement(
  generated: Generated<'csharp'>,
  verdicts: Verdicts<DotnetVerdict>,
): Promise<string | null> {
  const { variant, analysis } = generated;
  const evidence = evidenceOf(generated, verdicts);
  if (typeof evidence === 'string') return evidence;
  return firstContrast('dotnet', [
    ['the key', variant.answer, generated.answerFrom(evidence)],
    ['the bodies', analysis.facts, evidence.facts],
    ['the run', outcomeOf(await generated.run()), evidence.run && outcomeOf(evidence.run)],
  ]);
}

/** Of a stack trace, only the exception counts. */
export function outcomeOf({ stdout, stderr, succeeded }: Run): Run {
  return { stdout, stderr: stderr.replace(/^( {3}at | ---> | {3}--- ).*\n/gm, ''), succeeded };
}
