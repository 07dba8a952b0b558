/** How the cells of a text file become notes. The reader guesses, and the learner may correct it. */
import { z } from 'zod';

export const SEPARATOR_NAMES = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
} as const;

/** Several columns may share `front`, `back` or `tags`. */
export const roleSchema = z.enum(['front', 'back', 'tags', 'deck', 'notetype', 'guid', 'ignore']);
export type Role = z.infer<typeof roleSchema>;

export const correctionsSchema = z
  .object({
    separator: z.enum(Object.values(SEPARATOR_NAMES)),
    hasHeader: z.boolean(),
    isHtml: z.boolean(),
    roles: z.array(roleSchema).max(1000),
  })
  .partial();
export type Corrections = z.infer<typeof correctionsSchema>;

export const layoutSchema = z.object({
  separator: z.string(),
  hasHeader: z.boolean(),
  isHtml: z.boolean(),
  columns: z.array(z.object({ name: z.string(), sample: z.string(), role: roleSchema })),
});
export type Layout = z.infer<typeof layoutSchema>;
