import { z } from 'zod';
import { readAnswer } from '@/content';
import { typeIdSchema } from '../catalog/catalog';
import { executionSchema } from '../compute/jobs';
import { practiceProcedure } from '../papers/exam-rules';
import { answerTextSchema, idSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { giveUp, submitAnswer } from './answer';
import { answeredProgram, assemblyOf, runProgram } from './run';
import { attemptSchema, readingSchema, receiptSchema } from './schemas';
import { viewAttempt } from './view';

const attemptInput = z.object({ id: idSchema });
const answerInput = attemptInput.extend({ text: answerTextSchema });

export const attemptsRouter = router({
  get: practiceProcedure
    .input(attemptInput)
    .output(attemptSchema)
    .query(({ ctx, input }) => viewAttempt(ctx.learner, input.id)),

  /** Takes a type and no attempt, so the echo cannot depend on a key. */
  read: learnerProcedure
    .input(
      z.object({ type: typeIdSchema, text: answerTextSchema, verbatim: z.boolean().optional() }),
    )
    .output(readingSchema)
    .query(({ input }) => readAnswer(input.type, input.text, input.verbatim)),

  submit: practiceProcedure
    .input(answerInput)
    .output(receiptSchema)
    .mutation(({ ctx, input }) => submitAnswer(ctx.learner, input.id, input.text)),

  giveUp: practiceProcedure
    .input(answerInput)
    .output(receiptSchema)
    .mutation(({ ctx, input }) => giveUp(ctx.learner, input.id, input.text)),

  run: practiceProcedure
    .input(attemptInput)
    .output(executionSchema)
    .mutation(async ({ ctx: { learner }, input }) =>
      runProgram(learner, await answeredProgram(learner, input.id)),
    ),

  assembly: practiceProcedure
    .input(attemptInput.extend({ symbol: z.int().nonnegative() }))
    .output(z.string())
    .query(async ({ ctx: { learner }, input }) =>
      assemblyOf(learner, await answeredProgram(learner, input.id), input.symbol),
    ),
});
