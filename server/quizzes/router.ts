import { z } from 'zod';
import { servedSchema } from '../attempts/schemas';
import { topicIdSchema } from '../catalog/catalog';
import { practiceProcedure } from '../papers/exam-rules';
import { idSchema, requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { openQuestion, startQuiz } from './progress';
import { quizInProgress, quizSchema, viewQuiz } from './view';

export const quizzesRouter = router({
  /** Without a topic, the quiz mixes them all. */
  start: practiceProcedure
    .input(z.object({ requestId: requestIdSchema, topic: topicIdSchema.optional() }))
    .output(servedSchema)
    .mutation(({ ctx, input }) => startQuiz(ctx.learner, input.requestId, input.topic)),

  open: practiceProcedure
    .input(z.object({ id: idSchema, position: z.int().positive() }))
    .output(servedSchema)
    .mutation(({ ctx, input }) => openQuestion(ctx.learner, input.id, input.position)),

  get: learnerProcedure
    .input(z.object({ id: idSchema }))
    .output(quizSchema)
    .query(({ ctx, input }) => viewQuiz(ctx.learner, input.id)),

  inProgress: learnerProcedure
    .output(quizSchema.nullable())
    .query(({ ctx }) => quizInProgress(ctx.learner)),
});
