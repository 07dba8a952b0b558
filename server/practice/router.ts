import { z } from 'zod';
import { servedSchema } from '../attempts/schemas';
import { practiceProcedure } from '../papers/exam-rules';
import { requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import { drillSchema, startPractice, tallyByType, tallySchema } from './practice';

export const practiceRouter = router({
  start: practiceProcedure
    .input(z.object({ requestId: requestIdSchema, drill: drillSchema }))
    .output(servedSchema)
    .mutation(({ ctx, input }) => startPractice(ctx.learner, input.requestId, input.drill)),

  tally: learnerProcedure.output(z.array(tallySchema)).query(({ ctx }) => tallyByType(ctx.learner)),
});
