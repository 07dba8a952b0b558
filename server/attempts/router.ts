import { z } from 'zod';
import { readAnswer } from '@/content';
import { typeIdSchema } from '../catalog/catalog';
import { executionSchema } from '../compute/jobs';
import { answerTextSchema, idSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { giveUp, submitAnswer } from './answer';
import { assemblyOf, runProgram } from './run';
import { attemptSchema, readingSchema, receiptSchema } from './schemas';
import { viewAttempt } from './view';

const attemptInput = z.object({ id: idSchema });
const answerInput = attemptInput.extend({ text: answerTextSchema });

export const attemptsRouter = router({
  get: learnerProcedure
    .input(attemptInput)
    .output(attemptSchema)
    .query(({ ctx, input }) => viewAttempt(ctx.learner, input.id)),

  /** Takes a type and no attempt, so the echo cannot depend on a key. */
  read: learnerProcedure
    .input(z.object({ type: typeIdSchema, text: answerTextSchema }))
    .output(readingSchema)
    .query(({ input }) => readAnswer(input.type, input.text)),

  submit: learnerProcedure
    .input(answerInput)
    .output(receiptSchema)
    .mutation(({ ctx, input }) => submitAnswer(ctx.learner, input.id, input.text)),

  giveUp: learnerProcedure
    .input(answerInput)
    .output(receiptSchema)
    .mutation(({ ctx, input }) => giveUp(ctx.learner, input.id, input.text)),

  run: learnerProcedure
    .input(attemptInput)
    .output(executionSchema)
    .mutation(({ ctx, input }) => runProgram(ctx.learner, input.id)),

  assembly: learnerProcedure
    .input(attemptInput.extend({ symbol: z.int().nonnegative() }))
    .output(z.string())
    .query(({ ctx, input }) => assemblyOf(ctx.learner, input.id, input.symbol)),
});
