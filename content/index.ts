/** What the questions offer the server and the command line. Only generating needs a compiler. */
import type { Compiler } from '@specimen/compiler';
import { generate } from './generation';
import { mark, read } from './grading';
import type { Level, Mark, Reading, SeededVariant, Variant } from './presentation';
import type { QuestionInfo } from './question-type';
import { questionType, REGISTRY } from './registry';
import { solveFrozen } from './solve-again';

export { LANGUAGES, sourceOf } from './languages';
export { ANSWER_LIMIT_BYTES, MAX_SEED } from './limits';
export { misconceptionTitle } from './misconceptions';
export type { QuestionInfo } from './question-type';
export { topics, type Topic } from './topics';

export const questionTypes: readonly QuestionInfo[] = REGISTRY.map(
  ({ id, title, summary, topic, tags, language }) => ({
    id,
    title,
    summary,
    topic,
    tags,
    language,
  }),
);

/** The same type, seed and level always give the same variant. A seed runs from 0 to `MAX_SEED`. */
export async function generateVariant(
  compiler: Compiler,
  typeId: string,
  seed: number,
  level: Level,
): Promise<SeededVariant> {
  const { variant } = await generate(questionType(typeId), compiler, seed, level);
  return variant;
}

export function solveAgain(compiler: Compiler, variant: Variant): Promise<Variant | null> {
  return solveFrozen(questionType(variant.type), compiler, variant);
}

export function readAnswer(typeId: string, text: string, verbatim = false): Reading {
  return read(questionType(typeId), text, verbatim);
}

export function gradeAnswer(variant: Pick<Variant, 'type' | 'key'>, text: string): Mark {
  return mark(questionType(variant.type), variant.key, text);
}
