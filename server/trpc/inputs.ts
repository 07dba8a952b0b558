import { z } from 'zod';
import { ANSWER_LIMIT_BYTES } from '@/content';
import { NOTE_LIMITS } from '@/content/notes/note';
import { storable } from '@/content/storable';

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'That is not an id.');

/** The browser makes one up for each thing that it starts, and sends it again on a retry. */
export const requestIdSchema = idSchema.min(16);

export const answerTextSchema = z
  .string()
  .refine(
    (text) => Buffer.byteLength(text) <= ANSWER_LIMIT_BYTES,
    `The answer is longer than the limit of ${ANSWER_LIMIT_BYTES / 1024} KB.`,
  )
  .transform(storable);

/** A tag of some cards, or one of those with a space that stand for a kind of card. */
export const filedTagSchema = z
  .string()
  .max(NOTE_LIMITS.tagCharacters, 'That is not a tag.')
  .overwrite((tag) => storable(tag).normalize().toLowerCase());

export function wholeNumber(name: string, least: number, most: number): z.ZodInt {
  const error = `${name} must be a whole number from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error);
}

/** Trimmed, with each run of spaces and control characters made one space. */
export function lineOfText(name: string, most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      storable(text)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    )
    .min(1, `${name} is needed.`)
    .max(most, `${name} has at most ${most} characters.`);
}
