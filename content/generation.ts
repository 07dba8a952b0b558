/**
 * From a seed to a variant. A type's generator proposes drafts, all from one stream of choices, and
 * the first that passes every check is frozen. The checks run from cheapest to dearest: the layout,
 * the measured level, a single right answer, and a trap that works.
 *
 * A draft that the compiler rejects is a bug in one of the two, so that error is never swallowed.
 */
import type { Compiler, RunOptions } from '@specimen/compiler';
import { examine } from './evidence';
import { evidenceFor, freeze, keyOf, solverOf, type Checkable } from './freezing';
import { fitsLayout } from './kit/layout';
import { Random } from './kit/random';
import { MAX_SEED } from './limits';
import type { Language, Level, SeededVariant } from './presentation';
import type { QuestionType } from './question-type';

const MAX_DRAFTS = 1000;
/** A generated program ends in less time than it would take to assemble it and start a process. */
const BRIEF_RUN: RunOptions = { interpret: true };

export interface Generated<L extends Language> extends Checkable<L> {
  readonly variant: SeededVariant;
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

    const examined = examine(compiler, type.language, draft.source, BRIEF_RUN);
    const { analysis } = examined;
    const subject = 'subjectIn' in draft ? draft.subjectIn(analysis) : draft.subject;
    if (type.measure(analysis, subject) !== level) continue;

    const evidence = await evidenceFor(type, compiler, examined, {
      subject,
      probes: draft.probes,
      isMoot: (probe) => type.isMoot?.(probe, analysis) ?? false,
    });
    const { run, probes, trials } = evidence;
    if (run?.succeeded === false && type.runs === 'to-the-end') {
      throw new Error(`a generated program did not finish: ${run.stderr}`);
    }
    const answer = type.solve(evidence, subject);
    if (answer === null) continue;

    const solved = { ...draft, subject, analysis, trials, answer, isPasted: false };
    if (type.isFair?.(solved) === false) continue;
    const key = keyOf(type, solved);
    if (!key.mistakes.some(({ misconception }) => draft.targets.includes(misconception))) continue;

    const variant = { ...freeze(type, solved, key), seed, level };
    return { ...examined, variant, probes, trials, answerFrom: solverOf(type, subject) };
  }
  throw new Error(`${type.id} found no level ${level} variant for seed ${seed}`);
}
