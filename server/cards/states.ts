/** The words by which cards are filtered and sorted. The browser imports these too. */
import { z } from 'zod';

export const stateSchema = z.enum([
  'due',
  'new',
  'learning',
  'review',
  'suspended',
  'buried',
  'leech',
]);
export type State = z.infer<typeof stateSchema>;

export const sortSchema = z.enum(['position', 'due', 'lapses', 'difficulty']);
export type Sort = z.infer<typeof sortSchema>;
