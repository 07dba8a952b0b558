import { z } from 'zod';
import { crateSchema, instanceRules } from '../../kit/pasted-rust';
import { code } from '../../kit/prose';
import { readType } from '../../kit/read-types';
import { typeSchema, type Type } from '../../kit/types';
import type { Block } from '../../presentation';
import type { Solved } from '../../question-type';

const TRAIT_RULE =
  'A trait’s method has an instance for each type at which it is needed. Count it only if its body, the impl’s or the default, is written here.';

export const subjectSchema = z.object({
  /** The function whose instances are asked for. */
  function: z.string(),
  /** An answer may use the program's alias for the type that it stands for. */
  alias: z.object({ name: z.string(), type: typeSchema }).nullable(),
  /** Of a pasted program. A generated function has the one parameter `T`. */
  parameters: z.array(z.string()).optional(),
  crate: crateSchema.optional(),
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

/** The type argument of each instance, or a tuple of them all. A learner's list may have repeats. */
export type Answer = readonly Type[];

export type SolvedInstances = Solved<'rust', Subject, Plan, Answer>;

export function takesSeveral({ parameters = [] }: Subject): boolean {
  return parameters.length > 1;
}

/** An instance's entry in the facts, such as `u8; bool`, written as one type. */
export function asOneType(entry: string, isSeveral: boolean): string {
  // In an array's type, a length follows the semicolon.
  return isSeveral ? `(${entry.replace(/; (?!\d+\])/g, ', ')})` : entry;
}

export function instanceOf(subject: Subject, entry: string): Type {
  return readType(asOneType(entry, takesSeveral(subject)));
}

/** `T`, or `(K, V)`. */
export function parametersOf(subject: Subject): string {
  return code(asOneType(subject.parameters?.join(', ') ?? 'T', takesSeveral(subject)));
}

export function rulesFor({ crate, parameters }: Subject, ...own: readonly string[]): Block {
  return instanceRules(crate, ...(parameters?.includes('Self') ? [TRAIT_RULE] : []), ...own);
}
