/**
 * From a seed to a variant. A type's generator proposes drafts, all from one stream of choices, and
 * the first that passes every check is frozen. The checks run from cheapest to dearest: the layout,
 * the measured level, a single right answer, and a trap that works.
 *
 * A draft that the compiler rejects is a bug in one of the two, so that error is never swallowed.
 */
import type { Compiler } from '@specimen/compiler';
import { z } from 'zod';
import {
  examine,
  type Evidence,
  type Examined,
  type ExaminedProbe,
  type FactsOf,
  type Probe,
  type Runnable,
} from './evidence';
import { fitsLayout } from './kit/layout';
import { Random } from './kit/random';
import { MAX_SEED } from './limits';
import type { Language, Level, Variant } from './presentation';
import type { Key, QuestionType, Solved } from './question-type';

const MAX_DRAFTS = 1000;

/** A variant, and the means to work out its key again from another compiler's evidence. */
export interface Generated<L extends Language> extends Examined<L>, Runnable {
  readonly variant: Variant;
  readonly probes: readonly ExaminedProbe<L>[];
  /** The answer as one would type it; `null` if the evidence allows no single answer. */
  answerFrom(evidence: Evidence<L>): string | null;
}

export async function generate<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  seed: number,
  level: Level,
): Promise<Generated<L>> {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
  const random = new Random(`${type.id} ${level} ${seed}`);
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const draft = type.generate(random, level);
    if (!draft || !fitsLayout(draft.source)) continue;

    const examined = examine(compiler, type.language, draft.source);
    const { analysis, facts } = examined;
    const subject = 'subjectIn' in draft ? draft.subjectIn(analysis) : draft.subject;
    if (type.measure(analysis, subject) !== level) continue;

    const probes = examineProbes(compiler, type.language, facts, draft.probes);
    const run = type.runs === 'never' ? null : await examined.run();
    if (run?.succeeded === false && type.runs === 'to-the-end') {
      throw new Error(`a generated program did not finish: ${run.stderr}`);
    }
    const answer = type.solve({ facts, run, probes }, subject);
    if (answer === null) continue;

    const solved = { ...draft, subject, analysis, answer };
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
        prompt: type.present(subject),
        answer: type.write(answer),
        key: z.json().parse(key),
        explanation: type.explain(solved),
        probes: draft.probes?.map(({ line, source }) => ({ line, source })),
      },
      ...examined,
      probes,
      answerFrom(evidence: Evidence<L>): string | null {
        const other = type.solve(evidence, subject);
        return other === null ? null : type.write(other);
      },
    };
  }
  throw new Error(`${type.id} found no level ${level} variant for seed ${seed}`);
}

/** A Rust program that builds needs none. */
export function examineProbes<L extends Language>(
  compiler: Compiler,
  language: L,
  facts: FactsOf<L>,
  probes: readonly Probe[] = [],
): ExaminedProbe<L>[] {
  if ('instances' in facts) return [];
  return probes.map((probe) => ({
    ...probe,
    facts: examine(compiler, language, probe.source).facts,
  }));
}

function keyOf<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  solved: Solved<L, S, P, A>,
): Key<S, A> {
  const bare = { subject: solved.subject, answer: solved.answer, mistakes: [] };
  const mistakes = type
    .misconceive(solved)
    .filter(({ answer }) => type.grade(bare, answer).score < 1);
  return { ...bare, mistakes, ...(type.justify && { reasons: type.justify(solved) }) };
}
