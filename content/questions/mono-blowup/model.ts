import { z } from 'zod';
import { crateSchema } from '../../kit/pasted-rust';
import type { Solved } from '../../question-type';

export const subjectSchema = z.object({
  /** The generic functions. In a generated program, each calls only later ones. */
  chain: z.array(z.string()),
  crate: crateSchema.optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** The answer is the number of instances. The compiler's graph shows every trap, so there is no plan. */
export type SolvedBlowup = Solved<'rust', Subject, null, number>;
