/** A frozen variant's key, worked out again by today's compiler from the program that was served. */
import type { Compiler } from '@specimen/compiler';
import { z } from 'zod';
import { examine } from './evidence';
import { examineProbes, generate } from './generation';
import { keySchema } from './grading';
import type { Explanation, Language, Variant } from './presentation';
import type { QuestionType } from './question-type';

/**
 * The variant itself if its key still stands, and `null` if the program no longer has one right
 * answer. The program and the prompt never change. A program that is now refused throws.
 */
export async function solveFrozen<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  variant: Variant,
): Promise<Variant | null> {
  const { subject, answer: old, mistakes } = keySchema(type).parse(variant.key);
  const answer = await answerTo(type, compiler, variant, subject);
  if (answer === null) return null;
  const written = type.write(answer);
  if (written === type.write(old)) return variant;

  // An explanation needs the generator's plan, which only the same seed can bring back.
  if (variant.generatorVersion === type.version) {
    const { variant: again } = await generate(type, compiler, variant.seed, variant.level);
    const { key, explanation } = again;
    if (again.source === variant.source && again.answer === written) {
      return { ...variant, answer: written, key, explanation };
    }
  }
  const bare = { subject, answer, mistakes: [] };
  const stillWrong = mistakes.filter((mistake) => type.grade(bare, mistake.answer).score < 1);
  const key = z.json().parse({ ...bare, mistakes: stillWrong });
  return { ...variant, answer: written, key, explanation: correction(written) };
}

async function answerTo<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  { source, probes }: Variant,
  subject: S,
): Promise<A | null> {
  const { facts, run: runIt } = examine(compiler, type.language, source);
  const run = type.runs === 'never' ? null : await runIt();
  const examined = examineProbes(compiler, type.language, facts, probes);
  return type.solve({ facts, run, probes: examined }, subject);
}

function correction(answer: string): Explanation {
  const text = 'The explanation that came with this question was of an earlier key. The answer is:';
  const blocks = [
    { kind: 'paragraph', text },
    { kind: 'verbatim', text: answer },
  ] as const;
  const step = { title: 'The key has been corrected', blocks: [...blocks] };
  return { graph: null, steps: [{ ...step, lines: [], worklist: null }] };
}
