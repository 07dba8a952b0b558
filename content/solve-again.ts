/** A frozen variant's key, worked out again by today's compiler from the program that was served. */
import type { Compiler } from '@specimen/compiler';
import { z } from 'zod';
import { examine } from './evidence';
import { evidenceFor } from './freezing';
import { generate } from './generation';
import { keySchema } from './grading';
import { askAbout, pasted } from './pasting/questions';
import type { Explanation, Language, Variant } from './presentation';
import type { QuestionType } from './question-type';

/**
 * The variant itself if its key still stands, and `null` if the program no longer has one right
 * answer. The program and the prompt never change. A program that is now refused or stopped throws.
 */
export async function solveFrozen<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  variant: Variant,
): Promise<Variant | null> {
  const { subject, answer: old, mistakes, verbatim } = keySchema(type).parse(variant.key);
  const program = examine(compiler, type.language, variant.source);
  const evidence = await evidenceFor(type, compiler, program, { subject, probes: variant.probes });
  const answer = type.solve(evidence, subject);
  if (answer === null) return null;
  const written = type.write(answer);
  if (written === type.write(old)) return variant;

  const again = await madeAgain(type, compiler, variant);
  if (again?.source === variant.source && again.answer === written) {
    return { ...variant, answer: written, key: again.key, explanation: again.explanation };
  }
  const bare = { subject, answer, mistakes: [], ...(verbatim && { verbatim }) };
  const stillWrong = mistakes.filter((mistake) => type.grade(bare, mistake.answer).score < 1);
  const key = z.json().parse({ ...bare, mistakes: stillWrong });
  return { ...variant, answer: written, key, explanation: correction(written) };
}

/** An explanation needs the plan, which only the same seed, or the same pasting, can bring back. */
async function madeAgain<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  { generatorVersion, seed, level, source, about = '' }: Variant,
): Promise<Variant | null> {
  if (generatorVersion !== type.version) return null;
  if (seed !== null && level !== null) return (await generate(type, compiler, seed, level)).variant;
  const outcome = await askAbout(type, compiler, pasted(compiler, type.language, source), about);
  return 'variant' in outcome ? outcome.variant : null;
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
