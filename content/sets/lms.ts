import { keySchema } from '../grading';
import { Random } from '../kit/random';
import type { LmsForm } from '../lms-form';
import type { Variant } from '../presentation';
import { questionType } from '../registry';

/** The same variant always has the same form, with its choices in the same order. */
export function lmsFormOf(variant: Variant): LmsForm {
  const { type: id, level, seed, source, prompt, key } = variant;
  const type = questionType(id);
  const random = new Random(`choices ${id} ${level ?? variant.about} ${seed ?? source}`);
  return type.forLms({ source, prompt, key: keySchema(type).parse(key), random });
}
