/** What can be asked for. The page and the command's usage read this, so it loads nothing heavy. */
import { z } from 'zod';

export const formatSchema = z.enum(
  ['pdf', 'moodle', 'qti', 'json'],
  'The format must be pdf, moodle, qti or json.',
);
export type Format = z.infer<typeof formatSchema>;

export const paperSchema = z.enum(['a4', 'letter'], 'The paper must be a4 or letter.');

/** The most questions times forms. On the page, a worker has seconds to write the whole file. */
export const MOST_VARIANTS = { command: 5000, page: 500 } as const;

/** Says what is wrong with an export of this size; `null` if nothing is. */
export function excessOf(questions: number, forms: number, most: number): string | null {
  if (questions * forms <= most) return null;
  return `${forms} forms of ${questions} questions make ${questions * forms} variants, and the limit is ${most}.`;
}
