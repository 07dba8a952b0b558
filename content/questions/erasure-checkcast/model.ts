import { z } from 'zod';
import type { Read } from '../../kit/java/reads';
import { placeSchema } from '../../presentation';
import type { Solved } from '../../question-type';

export const TAGS = [...'ABCDEFGH'];

/** A place is one of its line's reads: of those of this member, the one with this index. */
const locatedSchema = placeSchema.extend({ member: z.string(), occurrence: z.int() });
export type Located = z.infer<typeof locatedSchema>;

export const subjectSchema = z.object({ places: z.array(locatedSchema) });
export type Subject = z.infer<typeof subjectSchema>;

/** The places that are cast, in the order of their tags. */
export const answerSchema = z.array(z.object({ tag: z.string(), types: z.array(z.string()) }));
export type Answer = z.infer<typeof answerSchema>;
export type Cast = Answer[number];

/** The compiler's sites show every trap, so there is no plan. */
export type SolvedCheckcast = Solved<'java', Subject, null, Answer>;

export function readAt<R extends Read>(reads: readonly R[], place: Located): R | undefined {
  const alike = reads.filter(({ line, member }) => line === place.line && member === place.member);
  return alike[place.occurrence];
}
