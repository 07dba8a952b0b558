import { z } from 'zod';
import type { Tally } from '../../kit/tally';
import type { Solved } from '../../question-type';
import type { Design } from './design';

const partSchema = z.object({
  strategy: z.enum(['mono', 'erasure', 'dictionary', 'clr', 'size']),
  count: z.enum(['bodies', 'boxes', 'indirectCalls']),
});
export type Part = z.infer<typeof partSchema>;

export const subjectSchema = z.object({
  /** The generic functions whose bodies are counted together. */
  functions: z.array(z.string()),
  /** One for each blank. */
  parts: z.array(partSchema),
});
export type Subject = z.infer<typeof subjectSchema>;

/** A pasted program has none, and is asked only about bodies. */
export type Plan = Design | null;

export type SolvedTradeoff = Solved<'rust', Subject, Plan, Tally>;

export function isUniform(strategy: Part['strategy']): boolean {
  return strategy === 'erasure' || strategy === 'dictionary';
}

export function isHybrid(strategy: Part['strategy']): boolean {
  return strategy === 'clr' || strategy === 'size';
}
