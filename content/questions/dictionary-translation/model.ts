import { z } from 'zod';
import { settingSchema } from '../../kit/haskell/entailment';
import { constraintSchema, type Dictionary } from '../../kit/haskell/types';
import { typeSchema } from '../../kit/types';
import type { Solved } from '../../question-type';

/** The first blank takes the function's parameters, and each of the others belongs to a call. */
export const PARAMETERS = 'A';
export const CALL_TAGS = [...'BCDEFGH'];

const callSchema = z.object({
  tag: z.string(),
  callee: z.string(),
  needs: z.array(constraintSchema),
  /** Which of the function's sites it is, where the template may have them in another order. */
  site: z.int().optional(),
});
export type Call = z.infer<typeof callSchema>;

export const subjectSchema = z.object({
  binding: z.string(),
  /** As in the prompt's input. */
  template: z.array(z.array(z.union([z.string(), z.int()]))),
  calls: z.array(callSchema),
  setting: settingSchema,
  /** Sentences on the library, for a pasted program. */
  notes: z.array(z.string()).optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** The blanks that are filled, in the order of their tags, each with what stands side by side in it. */
export const answerSchema = z.array(z.object({ tag: z.string(), terms: z.array(typeSchema) }));
export type Answer = z.infer<typeof answerSchema>;

export type SolvedTranslation = Solved<'haskell', Subject, null, Answer>;

export function termsAt(answer: Answer, tag: string): Dictionary[] {
  return answer.find((blank) => blank.tag === tag)?.terms ?? [];
}
