import type { DictionaryAnalysis, DictionarySite } from '@specimen/compiler';
import { z } from 'zod';
import { bindingNamed, proofOf } from '../../kit/haskell/analysis';
import { prove, settingSchema, typeOf, type Proof } from '../../kit/haskell/entailment';
import { canSpellType } from '../../kit/haskell/read';
import { constraintSchema, showConstraint } from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import { typeSchema } from '../../kit/types';
import type { Solved } from '../../question-type';

/** The function whose parameters are the setting's givens. */
const within = { binding: z.string(), setting: settingSchema };

export const subjectSchema = z.discriminatedUnion('asks', [
  z.object({
    ...within,
    asks: z.literal('dictionary'),
    callee: z.string(),
    line: z.int(),
    constraint: constraintSchema,
    /** Sentences on the library, for a pasted program. */
    notes: z.array(z.string()).optional(),
  }),
  z.object({ ...within, asks: z.literal('type'), class: z.string(), dictionary: typeSchema }),
]);
export type Subject = z.infer<typeof subjectSchema>;

export const answerSchema = z.object({ kind: z.enum(['dictionary', 'type']), term: typeSchema });
export type Answer = z.infer<typeof answerSchema>;

export type SolvedDfun = Solved<'haskell', Subject, null, Answer>;

/**
 * A type that is asked for stands nowhere in the program. The probe adds a function of this name,
 * whose last argument has that type, to show which dictionary a compiler builds for it.
 */
export const PROBE = 'probe';

export function proofAsked(analysis: DictionaryAnalysis, subject: Subject): Proof {
  if (subject.asks === 'dictionary') {
    const proofs = bindingNamed(analysis, subject.binding)
      .sites.filter(
        ({ callee, excerpt }) => callee === subject.callee && excerpt.line === subject.line,
      )
      .flatMap((site) => site.arguments)
      .filter(({ constraint }) => canSpellType(constraint))
      .map(proofOf);
    const wanted = showConstraint(subject.constraint);
    return at(
      proofs.filter(({ constraint }) => showConstraint(constraint) === wanted),
      0,
    );
  }
  const type = typeOf(subject.setting, subject.dictionary);
  if (!type) throw new Error('the dictionary leaves its type open');
  return prove(subject.setting, { class: subject.class, type });
}

/** A generated function makes one overloaded call. */
export function siteIn(analysis: DictionaryAnalysis, binding: string): DictionarySite {
  return at(bindingNamed(analysis, binding).sites, 0);
}

export function proofIn(analysis: DictionaryAnalysis, binding: string): Proof {
  return proofOf(at(siteIn(analysis, binding).arguments, 0));
}
