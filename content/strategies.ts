/** The strategies, as a learner meets them. */
import type { StrategyName } from '@specimen/compiler';
import { z } from 'zod';

export const strategySchema = z.enum([
  'mono',
  'erasure',
  'dictionary',
  'clr',
  'size',
] satisfies StrategyName[]);
export type Strategy = z.infer<typeof strategySchema>;

/** Which instances share a body, and how a shared body gets what it no longer knows. */
export const STRATEGY_RULES: Readonly<Record<StrategyName, string>> = {
  mono: 'One body for each list of type arguments, which calls their operations directly.',
  erasure: 'One body for each function. Values are boxed, and their class has the operations.',
  dictionary: 'One body for each function. Each constraint is a record of operations, passed in.',
  clr: 'One body for each value type. References share one, which reads a dictionary.',
  size: 'One body for each list of sizes. Operations come from a witness table.',
};
