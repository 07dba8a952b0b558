import { z } from 'zod';
import { facesSchema, noteSchema } from '@/content/notes/note';
import type { Learner } from '../learner';
import { command, commandSchema } from '../study/actions';
import { openStudy } from '../study/profile';
import { idSchema, requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { browse, listingSchema, selected, selectionSchema, type Selection } from './browse';
import { describeCard, detailSchema } from './detail';
import {
  addNote,
  deleteNotes,
  draftSchema,
  editableSchema,
  editNote,
  preview,
  retagNotes,
  savedSchema,
} from './edit';
import { searchSchema } from './search';
import { sortSchema } from './states';

const selectionInput = z.object({ selection: selectionSchema });
/** How many cards or notes a request has changed. */
const changedSchema = z.int();

/** The learner's own notes behind the selected cards. */
async function selectedNotes(learner: Learner, selection: Selection): Promise<string[]> {
  const cards = await selected(await openStudy(learner), selection);
  return [...new Set(cards.flatMap(({ noteId }) => noteId ?? []))];
}

export const cardsRouter = router({
  browse: learnerProcedure
    .input(z.object({ search: searchSchema, sort: sortSchema, page: z.int32().positive() }))
    .output(listingSchema)
    .query(async ({ ctx, input }) =>
      browse(await openStudy(ctx.learner), input.search, input.sort, input.page),
    ),

  get: learnerProcedure
    .input(z.object({ id: idSchema }))
    .output(detailSchema)
    .query(async ({ ctx, input }) => describeCard(await openStudy(ctx.learner), input.id)),

  preview: learnerProcedure
    .input(draftSchema.omit({ tags: true }))
    .output(z.array(facesSchema))
    .query(({ input }) => preview(input)),

  add: learnerProcedure
    .input(z.object({ requestId: requestIdSchema, draft: draftSchema }))
    .output(savedSchema)
    .mutation(({ ctx, input }) => addNote(ctx.learner, input.requestId, input.draft)),

  edit: learnerProcedure
    .input(editableSchema.extend({ id: idSchema }))
    .output(savedSchema)
    .mutation(({ ctx, input }) => editNote(ctx.learner, input)),

  command: learnerProcedure
    .input(selectionInput.extend({ requestId: requestIdSchema, command: commandSchema }))
    .output(changedSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      const cards = await selected(await openStudy(learner), input.selection);
      const ids = cards.map(({ id }) => id);
      return command(learner, input.requestId, ids, input.command);
    }),

  retag: learnerProcedure
    .input(selectionInput.extend({ add: noteSchema.shape.tags, remove: noteSchema.shape.tags }))
    .output(changedSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      const noteIds = await selectedNotes(learner, input.selection);
      await retagNotes(learner, noteIds, input);
      return noteIds.length;
    }),

  delete: learnerProcedure
    .input(selectionInput)
    .output(changedSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      const noteIds = await selectedNotes(learner, input.selection);
      await deleteNotes(learner, noteIds);
      return noteIds.length;
    }),
});
