import { z } from 'zod';
import type { Tally } from '../../kit/tally';
import type { Solved } from '../../question-type';
import type { Structs } from '../../kit/sizes/layouts';

export const subjectSchema = z.object({
  /** The generic functions whose bodies are counted, a blank for each. */
  functions: z.array(z.string()),
});
export type Subject = z.infer<typeof subjectSchema>;

/** The program's structs. `null` if it was pasted, and its types are not known from within. */
export type Plan = Structs | null;

export type SolvedSizes = Solved<'rust', Subject, Plan, Tally>;
