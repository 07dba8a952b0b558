/** A preview and an import do the same work on the file, and only an import then writes. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { tagSchema } from '@/content/notes/note';
import type { Deck, RawNote } from '../anki/deck';
import { correctionsSchema } from '../anki/layout';
import { IMPORT_LIMITS, TOO_LARGE } from '../anki/limits';
import { refuseTooManyCards, storeNotes, type NoteToStore } from '../cards/store';
import { accepted } from '../compute/refusal';
import type { Prepared } from '../anki/prepare';
import type { Learner } from '../learner';
import { zoneSchema } from '../study/day';
import { openStudyIn } from '../study/profile';
import { planImport } from './plan';
import { reportOn, type Report } from './report';

/** What one job sanitises, so that a large deck keeps no worker from others for long. */
const BATCH = { notes: 500, characters: 1_000_000 };

const optionsSchema = z.object({
  /** For every note. */
  tags: z.array(tagSchema).max(10, 'Add at most 10 tags.').default([]),
  corrections: correctionsSchema.default({}),
  zone: zoneSchema.optional(),
});
export type ImportOptions = z.input<typeof optionsSchema>;

const jsonSchema = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('The options are not JSON.');
    return z.NEVER;
  }
});

/** A form with the fields `file` and, as JSON, `options`. */
export const uploadSchema = z
  .instanceof(FormData, { error: 'Send the file in a form.' })
  .transform((form) => ({ file: form.get('file'), options: form.get('options') ?? '{}' }))
  .pipe(
    z.object({
      file: z.file('Choose a file.').max(IMPORT_LIMITS.fileBytes, TOO_LARGE),
      options: jsonSchema.pipe(optionsSchema),
    }),
  );
type Upload = z.infer<typeof uploadSchema>;

export async function previewImport(learner: Learner, upload: Upload): Promise<Report> {
  return (await examine(learner, upload)).report;
}

export async function commitImport(learner: Learner, upload: Upload): Promise<Report> {
  const { report, writes } = await examine(learner, upload);
  await openStudyIn(learner, upload.options.zone);
  await storeNotes(learner, writes);
  return report;
}

async function examine(
  learner: Learner,
  upload: Upload,
): Promise<{ report: Report; writes: NoteToStore[] }> {
  const deck = await read(learner, upload);
  const batches: Prepared[] = [];
  for (const notes of inBatches(deck.notes)) {
    batches.push(await learner.compute.runInBackground('prepareNotes', notes).catch(tooSlow));
  }
  const candidates = batches.flatMap((batch) => batch.candidates);
  const { steps, repeats } = await planImport(learner, candidates, upload.options.tags);
  const writes = steps.flatMap(({ write }) => write ?? []);
  await refuseTooManyCards(learner, writes);
  const problems = [...deck.problems, ...batches.flatMap((batch) => batch.problems), ...repeats];
  const removed = batches.flatMap((batch) => batch.removed);
  return { report: await reportOn({ ...deck, steps, problems, removed }), writes };
}

async function read(learner: Learner, { file, options }: Upload): Promise<Deck> {
  const { corrections, zone = 'UTC' } = options;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const input = { name: file.name, bytes, corrections, zone, now: learner.now() };
  return accepted(await learner.compute.run(learner.userId, 'readDeck', input).catch(tooSlow));
}

function tooSlow(cause: unknown): never {
  // The pool is bundled apart from this module, so its errors are of another class.
  if (!z.object({ code: z.literal('TIMEOUT') }).safeParse(cause).success) throw cause;
  throw new TRPCError({
    code: 'TIMEOUT',
    message: 'This file took too long to read, and nothing was changed. Import it in parts.',
  });
}

function* inBatches(notes: readonly RawNote[]): Iterable<RawNote[]> {
  let batch: RawNote[] = [];
  let characters = 0;
  for (const note of notes) {
    batch.push(note);
    characters += note.front.length + note.back.length;
    if (batch.length < BATCH.notes && characters < BATCH.characters) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
