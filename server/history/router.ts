import { z } from 'zod';
import { attemptSummarySchema } from '../attempts/schemas';
import { quizSchema } from '../quizzes/view';
import { learnerProcedure, router } from '../trpc/procedures';
import { pastQuestions, pastQuizzes } from './history';

const pageInput = z.object({ page: z.int().positive() });
const pageOutput = z.object({ page: z.int(), pages: z.int() });

export const historyRouter = router({
  questions: learnerProcedure
    .input(pageInput)
    .output(pageOutput.extend({ items: z.array(attemptSummarySchema) }))
    .query(({ ctx, input }) => pastQuestions(ctx.learner, input.page)),

  quizzes: learnerProcedure
    .input(pageInput)
    .output(pageOutput.extend({ items: z.array(quizSchema) }))
    .query(({ ctx, input }) => pastQuizzes(ctx.learner, input.page)),
});
