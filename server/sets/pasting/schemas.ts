/** What is said of a pasted program, between the workers, the database and the page. */
import { z } from 'zod';
import { PASTE_LIMITS } from '@/content/limits';
import { languageSchema } from '@/content/presentation';

export const pastedTextSchema = z.object({
  text: z
    .string()
    .max(
      PASTE_LIMITS.bytes,
      `The program of a question has at most ${PASTE_LIMITS.bytes / 1024} KB.`,
    ),
  /** `null` to tell it from the text. */
  language: languageSchema.nullable(),
});
export type PastedText = z.infer<typeof pastedTextSchema>;

const problemSchema = z.object({
  message: z.string(),
  place: z.object({ line: z.int(), column: z.int() }).nullable(),
});

export const rejectionSchema = problemSchema.extend({
  kind: z.enum(['invalid', 'unsupported', 'inexpressible', 'limit']),
  excerpt: z.string().nullable(),
  notes: z.array(problemSchema).readonly(),
});
export type Rejection = z.infer<typeof rejectionSchema>;

export const pasteSchema = z.object({
  language: languageSchema,
  source: z.string(),
  questions: z.array(z.object({ type: z.string(), about: z.string(), answer: z.string() })),
  /** `about` is `null` where the type has nothing to ask at all. */
  declined: z.array(
    z.object({ type: z.string(), about: z.string().nullable(), reason: z.string() }),
  ),
});
export type Paste = z.infer<typeof pasteSchema>;

export const pasteReceiptSchema = z.union([
  z.object({ pasteId: z.string() }),
  z.object({ rejection: rejectionSchema }),
]);
export type PasteReceipt = z.infer<typeof pasteReceiptSchema>;
