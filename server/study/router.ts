import { z } from 'zod';
import { servedSchema } from '../attempts/schemas';
import { contentSchema } from '../cards/content';
import { learnerOf } from '../learner';
import { practiceProcedure } from '../papers/exam-rules';
import { filedTagSchema, idSchema, requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, publicProcedure, router } from '../trpc/procedures';
import { command, rateCard, ratingOutcomeSchema, ratingRequestSchema } from './actions';
import { cramCard, cramDeck } from './cram';
import { zoneSchema } from './day';
import { DEFAULT_OPTIONS, optionsSchema } from './options';
import { allowExtraNew, openStudy, openStudyIn, saveOptions } from './profile';
import { countsSchema, lineUp } from './queue';
import { handSchema, nextHand } from './session';
import { serveSkill } from './skills';
import { summarizeSharedTags, summarizeTags, tagSummarySchema } from './tags';
import { undo } from './undo';

const tagsInput = z.object({
  tags: z.array(filedTagSchema).max(50, 'Choose at most 50 tags at a time.'),
});
/** A browser that knows no valid zone of its own can still review. */
const sessionInput = tagsInput.extend({ zone: zoneSchema.optional().catch(undefined) });
const cardInput = sessionInput.extend({ requestId: requestIdSchema, cardId: idSchema });

export const studyRouter = router({
  tags: publicProcedure
    .output(z.array(tagSummarySchema))
    .query(async ({ ctx: { services, viewer } }) =>
      viewer
        ? summarizeTags(await openStudy(learnerOf(services, viewer.id)))
        : summarizeSharedTags(services.library),
    ),

  counts: learnerProcedure
    .input(tagsInput)
    .output(countsSchema)
    .query(
      async ({ ctx, input }) => (await lineUp(await openStudy(ctx.learner), input.tags)).counts,
    ),

  next: learnerProcedure
    .input(sessionInput)
    .output(handSchema)
    .mutation(async ({ ctx, input }) =>
      nextHand(await openStudyIn(ctx.learner, input.zone), input.tags),
    ),

  rate: learnerProcedure
    .input(cardInput.extend(ratingRequestSchema.shape))
    .output(z.object({ outcome: ratingOutcomeSchema, hand: handSchema }))
    .mutation(async ({ ctx: { learner }, input }) => {
      await openStudyIn(learner, input.zone);
      const outcome = await rateCard(learner, input.requestId, input.cardId, input);
      return { outcome, hand: await nextHand(await openStudy(learner), input.tags) };
    }),

  setAside: learnerProcedure
    .input(cardInput.extend({ kind: z.enum(['suspend', 'bury']) }))
    .output(handSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      await command(learner, input.requestId, [input.cardId], { kind: input.kind });
      return nextHand(await openStudy(learner), input.tags);
    }),

  undo: learnerProcedure
    .input(tagsInput.extend({ action: idSchema }))
    .output(handSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      const first = await undo(learner, input.action);
      return nextHand(await openStudy(learner), input.tags, first);
    }),

  allowExtraNew: learnerProcedure
    .input(tagsInput.extend({ extraNew: z.int().min(0).max(9999) }))
    .output(handSchema)
    .mutation(async ({ ctx: { learner }, input }) => {
      await allowExtraNew(learner, input.extraNew);
      return nextHand(await openStudy(learner), input.tags);
    }),

  serveSkill: practiceProcedure
    .input(z.object({ cardId: idSchema }))
    .output(servedSchema)
    .mutation(({ ctx, input }) => serveSkill(ctx.learner, input.cardId)),

  cramDeck: learnerProcedure
    .input(tagsInput)
    .output(z.array(z.string()))
    .query(async ({ ctx, input }) => cramDeck(await openStudy(ctx.learner), input.tags)),

  cramCard: learnerProcedure
    .input(z.object({ id: idSchema }))
    .output(contentSchema.nullable())
    .query(async ({ ctx, input }) => cramCard(await openStudy(ctx.learner), input.id)),

  options: publicProcedure
    .output(optionsSchema)
    .query(async ({ ctx: { services, viewer } }) =>
      viewer ? (await openStudy(learnerOf(services, viewer.id))).options : DEFAULT_OPTIONS,
    ),

  saveOptions: learnerProcedure
    .input(optionsSchema)
    .output(z.void())
    .mutation(({ ctx, input }) => saveOptions(ctx.learner, input)),
});
