import { z } from 'zod';
import { learnerProcedure, router } from '../trpc/procedures';
import { lessonIdSchema, lessonsRead, markLesson } from './reading';

export const lessonsRouter = router({
  read: learnerProcedure.output(z.array(z.string())).query(({ ctx }) => lessonsRead(ctx.learner)),

  mark: learnerProcedure
    .input(z.object({ lesson: lessonIdSchema, isRead: z.boolean() }))
    .output(z.void())
    .mutation(({ ctx, input }) => markLesson(ctx.learner, input.lesson, input.isRead)),
});
