import { z } from 'zod';
import { crateSchema } from '../../kit/pasted-rust';
import type { Solved } from '../../question-type';

export const subjectSchema = z.object({
  /** The functions whose instances are counted if the program builds. */
  functions: z.array(z.string()),
  crate: crateSchema.optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

export const answerSchema = z.discriminatedUnion('verdict', [
  z.object({ verdict: z.literal('builds'), instances: z.int() }),
  z.object({ verdict: z.literal('diverges'), line: z.int() }),
]);
export type Answer = z.infer<typeof answerSchema>;

export interface Plan {
  /** The argument that counts down, so that every run ends; `null` in a pasted program. */
  readonly counter: string | null;
  /** A function that would feed itself if anything called it, and the line of that call. */
  readonly unreached: { readonly name: string; readonly line: number } | null;
}

/** What the two families of programs have in common. */
export interface Recursion {
  readonly source: string;
  readonly functions: string[];
  readonly unreached: Plan['unreached'];
}

export type SolvedPolyrec = Solved<'rust', Subject, Plan, Answer>;
