import { learnerOf } from '../learner';
import { openStudy } from '../study/profile';
import { learnerProcedure, publicProcedure, router } from '../trpc/procedures';
import { firstStep, nextStepOf, nextStepSchema } from './next-step';
import { overviewOf, overviewSchema } from './overview';

export const progressRouter = router({
  overview: learnerProcedure
    .output(overviewSchema)
    .query(async ({ ctx }) => overviewOf(await openStudy(ctx.learner))),

  nextStep: publicProcedure
    .output(nextStepSchema)
    .query(({ ctx: { services, viewer } }) =>
      viewer ? nextStepOf(learnerOf(services, viewer.id)) : firstStep(),
    ),
});
