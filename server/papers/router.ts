import { z } from 'zod';
import { assemblyOf, runProgram } from '../attempts/run';
import { receiptSchema } from '../attempts/schemas';
import { executionSchema } from '../compute/jobs';
import { setProcedure } from '../courses/procedures';
import { idSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { clockOf, clockSchema } from './clock';
import { saveDraft, saveReceiptSchema, saveSchema } from './drafts';
import { examInProgress, practiceProcedure, refuseDuringExam } from './exam-rules';
import { submitResponse, tryAgain } from './homework';
import { releasedProgram, responseSchema, viewResponse } from './responses';
import { handIn, startPaper } from './sit';
import { paperSchema, viewPaper } from './view';

const { learners } = setProcedure;
const responseInput = z.object({ id: idSchema });

export const papersRouter = router({
  get: learners.output(paperSchema).query(({ ctx }) => viewPaper(ctx.inSet)),

  clock: learnerProcedure
    .input(z.object({ setId: idSchema }))
    .output(clockSchema)
    .query(({ ctx, input }) => clockOf(ctx.learner, input.setId)),

  /** This and `handIn` answer with the paper, which spares a whole class a second request. */
  start: learners
    .output(paperSchema)
    .mutation(async ({ ctx: { inSet } }) => viewPaper(inSet, await startPaper(inSet))),

  handIn: learners.output(paperSchema).mutation(async ({ ctx: { inSet } }) => {
    await handIn(inSet);
    return viewPaper(inSet);
  }),

  tryAgain: learners
    .input(responseInput)
    .output(z.void())
    .mutation(async ({ ctx, input }) => {
      await refuseDuringExam(ctx.learner);
      await tryAgain(ctx.inSet, input.id);
    }),

  examInProgress: learnerProcedure
    .output(z.object({ id: z.string(), title: z.string() }).nullable())
    .query(({ ctx }) => examInProgress(ctx.learner)),
});

export const responsesRouter = router({
  get: learnerProcedure
    .input(responseInput)
    .output(responseSchema)
    .query(({ ctx, input }) => viewResponse(ctx.learner, input.id)),

  save: learnerProcedure
    .input(saveSchema)
    .output(saveReceiptSchema)
    .mutation(({ ctx, input }) => saveDraft(ctx.learner, input)),

  submit: practiceProcedure
    .input(responseInput.extend({ revision: z.int32().nonnegative() }))
    .output(receiptSchema)
    .mutation(({ ctx, input }) => submitResponse(ctx.learner, input.id, input.revision)),

  run: learnerProcedure
    .input(responseInput)
    .output(executionSchema)
    .mutation(async ({ ctx: { learner }, input }) =>
      runProgram(learner, await releasedProgram(learner, input.id)),
    ),

  assembly: learnerProcedure
    .input(responseInput.extend({ symbol: z.int().nonnegative() }))
    .output(z.string())
    .query(async ({ ctx: { learner }, input }) =>
      assemblyOf(learner, await releasedProgram(learner, input.id), input.symbol),
    ),
});
