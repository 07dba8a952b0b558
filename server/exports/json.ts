/** A set with its keys, for other programs. docs/exports.md describes every field. */
import { keySchema } from '@/content/grading';
import { times } from '@/content/kit/lists';
import { promptAsText } from '@/content/plain-text';
import type { Variant } from '@/content/presentation';
import { questionType } from '@/content/registry';
import { formLabel, variantFor, type DrawnSet } from '@/content/sets/problem-set';

export function writeJson({ title, seed, forms, items }: DrawnSet): Uint8Array {
  const file = {
    format: 'specimen-problem-set',
    version: 1,
    title,
    seed,
    forms: times(forms, (form) => ({
      label: formLabel(form),
      questions: items.map((item, index) => ({
        number: index + 1,
        points: item.points,
        ...described(variantFor(item, form)),
      })),
    })),
  };
  return Buffer.from(`${JSON.stringify(file)}\n`);
}

function described(variant: Variant): object {
  const { seed, level, generatorVersion, language, source, prompt, answer, explanation } = variant;
  const type = questionType(variant.type);
  const key = keySchema(type).parse(variant.key);
  return {
    type: type.id,
    level,
    seed,
    generatorVersion,
    language,
    source,
    prompt: promptAsText(prompt),
    ...(prompt.input.kind === 'places' && {
      places: prompt.input.places.map(({ prefix: _prefix, ...place }) => place),
    }),
    answer,
    mistakes: key.mistakes.map((mistake) => ({
      misconception: mistake.misconception,
      answer: type.write(mistake.answer),
      score: type.grade(key, mistake.answer).score,
    })),
    explanation,
  };
}
