import { z } from 'zod';
import type { Solved } from '../../question-type';

export const subjectSchema = z.object({
  /** The generic functions, each of which calls only later ones. */
  chain: z.array(z.string()),
});
export type Subject = z.infer<typeof subjectSchema>;

/** The answer is the number of instances. The compiler's graph shows every trap, so there is no plan. */
export type SolvedBlowup = Solved<'rust', Subject, null, number>;
