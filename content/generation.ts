/**
 * From a seed to a variant. A type's generator proposes drafts, all from one stream of choices, and
 * the first that passes every check is frozen. The checks run from cheapest to dearest: the layout,
 * the measured level, a single right answer, and a trap that works.
 *
 * A draft that the compiler rejects is a bug in one of the two, so that error is never swallowed.
 */
import type { Analysis, Compiler, Facts, Source } from '@specimen/compiler';
import { z } from 'zod';
import { fitsLayout } from './kit/layout';
import { Random } from './kit/random';
import { MAX_SEED } from './limits';
import type { Level, Variant } from './presentation';
import type { Draft, Evidence, Key, Probe, QuestionType, Solved } from './question-type';

const MAX_DRAFTS = 1000;

type AnalyzedProbe = Probe & { readonly facts: Facts };

/** A variant, and the means to work out its key again from another compiler's evidence. */
export interface Generated {
  readonly variant: Variant;
  readonly analysis: Analysis;
  readonly probes: readonly AnalyzedProbe[];
  /** The answer as one would type it; `null` if the evidence allows no single answer. */
  answerFrom(evidence: Evidence): string | null;
}

export async function generate<S, P, A>(
  type: QuestionType<S, P, A>,
  compiler: Compiler,
  seed: number,
  level: Level,
): Promise<Generated> {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
  const random = new Random(`${type.id} ${level} ${seed}`);
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const draft = type.generate(random, level);
    if (!draft || !fitsLayout(draft.source)) continue;

    const analysis = compiler.analyze(sourceOf(draft.source));
    if (type.measure(analysis, draft.subject) !== level) continue;

    const { facts } = analysis;
    const probes = 'diverges' in facts ? analyzeProbes(compiler, draft) : [];
    const output = type.runs ? await outputOf(compiler, draft) : null;
    const answer = type.solve({ facts, output, probes }, draft.subject);
    if (answer === null) continue;

    const solved = { ...draft, analysis, answer };
    if (type.isFair?.(solved) === false) continue;
    const key = keyOf(type, solved);
    if (!key.mistakes.some(({ misconception }) => draft.targets.includes(misconception))) continue;

    return {
      variant: {
        type: type.id,
        generatorVersion: type.version,
        seed,
        level,
        language: type.language,
        source: draft.source,
        prompt: type.present(draft.subject),
        answer: type.write(answer),
        key: z.json().parse(key),
        explanation: type.explain(solved),
      },
      analysis,
      probes,
      answerFrom(evidence: Evidence): string | null {
        const other = type.solve(evidence, draft.subject);
        return other === null ? null : type.write(other);
      },
    };
  }
  throw new Error(`${type.id} found no level ${level} variant for seed ${seed}`);
}

export function sourceOf(text: string): Source {
  return { name: 'main.rs', text };
}

function analyzeProbes<S, P>(compiler: Compiler, { probes = [] }: Draft<S, P>): AnalyzedProbe[] {
  return probes.map((probe) => ({
    ...probe,
    facts: compiler.analyze(sourceOf(probe.source)).facts,
  }));
}

async function outputOf<S, P>(compiler: Compiler, draft: Draft<S, P>): Promise<string> {
  const { outcome, stdout, stderr } = await compiler.build(sourceOf(draft.source)).run();
  if (outcome !== 'finished') throw new Error(`a generated program did not finish: ${stderr}`);
  return stdout;
}

function keyOf<S, P, A>(type: QuestionType<S, P, A>, solved: Solved<S, P, A>): Key<S, A> {
  const bare = { subject: solved.subject, answer: solved.answer, mistakes: [] };
  const mistakes = type
    .misconceive(solved)
    .filter(({ answer }) => type.grade(bare, answer).score < 1);
  return { ...bare, mistakes };
}
