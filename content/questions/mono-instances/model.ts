import { z } from 'zod';
import { typeSchema, type Type } from '../../kit/types';
import type { Solved } from '../../question-type';

export const subjectSchema = z.object({
  /** The function whose instances are asked for. It has one type parameter. */
  function: z.string(),
  /** An answer may use the program's alias for the type that it stands for. */
  alias: z.object({ name: z.string(), type: typeSchema }).nullable(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** The traps that the program holds, where the compiler's graph cannot show them. */
export interface Plan {
  /** A function that nothing calls, and the closed type at which it would call the subject. */
  readonly unreached: { readonly name: string; readonly type: Type } | null;
  /** A call behind a flag that is never set. */
  readonly idleLine: number | null;
  /** The call in `main` that passes a value whose type is written as the alias. */
  readonly aliasLine: number | null;
}

/** The type argument of each instance. A learner's list may have repeats. */
export type Answer = readonly Type[];

export type SolvedInstances = Solved<'rust', Subject, Plan, Answer>;
