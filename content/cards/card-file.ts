/** Reading one file of the library's cards. docs/writing-cards.md describes the format. */
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { isMisconceptionId } from '../misconceptions';
import { ordinalsOf } from '../notes/fields';
import { LIBRARY_GUID_PREFIX, NOTE_LIMITS, type LibraryNote } from '../notes/note';
import { isTagId, type TagId } from '../tags';
import { LESSONS } from '../teaching/outline';

const text = z.string().trim().min(1).max(NOTE_LIMITS.fieldCharacters);

const common = {
  lesson: z
    .string()
    .regex(/^[a-z-]+#[a-z-]+$/, 'Write a lesson and a section, as in erasure#casts.')
    .refine((link) => LESSONS.some(({ id }) => link.startsWith(`${id}#`)), 'No such lesson.'),
  why: text,
  tags: z.array(z.string().refine(isTagId, 'No such tag.')).default([]),
  questions: z.array(z.string()).default([]),
  misconceptions: z
    .array(z.string().refine(isMisconceptionId, 'No such misconception.'))
    .default([]),
};
const basicSchema = z.strictObject({ ...common, ask: text, answer: text });
const clozeSchema = z.strictObject({
  ...common,
  cloze: text.refine(
    (front) => ordinalsOf({ kind: 'cloze', format: 'markdown', front, back: '' }).length > 0,
    'A cloze needs a deletion, such as {{c1::this}}.',
  ),
});

const fileSchema = z.record(
  z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/),
  z.record(z.string(), z.unknown()),
);

function checked<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(`${where}:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function readCardFile(tag: TagId, source: string): LibraryNote[] {
  const file = `content/cards/${tag}.yaml`;
  // In the failsafe schema every scalar is a string, so the answer `1.0` stays as it is written.
  const document = parseDocument(source, { schema: 'failsafe' });
  const [error] = document.errors;
  if (error) throw new Error(`${file}: ${error.message}`);

  return Object.entries(checked(fileSchema, document.toJS(), file)).map(([id, entry]) => {
    const where = `${file}, card ${id}`;
    const card =
      'cloze' in entry ? checked(clozeSchema, entry, where) : checked(basicSchema, entry, where);
    const { lesson, questions, misconceptions } = card;
    return {
      guid: LIBRARY_GUID_PREFIX + id,
      format: 'markdown',
      ...('cloze' in card
        ? { kind: 'cloze', front: card.cloze, back: card.why }
        : {
            kind: 'basic',
            front: card.ask,
            back: `${card.answer}\n\n> ${card.why.replaceAll('\n', '\n> ')}`,
          }),
      tags: [...new Set([tag, ...card.tags])],
      lesson,
      questions,
      misconceptions,
    };
  });
}
