import type { Jobs } from '../compute/jobs';
import type { Learner } from '../learner';
import type { Services } from '../services';
import { learnerProcedure, publicProcedure, router } from '../trpc/procedures';
import { closureFor, closureSchema, refuseWhileClosed } from './closure';
import { refuseUnreleased } from './course-work';
import type { PlaygroundJob } from './jobs';
import {
  buildOrderSchema,
  checkSchema,
  executableSchema,
  instantiationsSchema,
  listingOrderSchema,
  listingSchema,
  programSchema,
  trialOrderSchema,
  trialSchema,
} from './schemas';

/** The one way to the compiler. Even the shape is taken in a worker, so the result waits for it. */
async function compile<Name extends PlaygroundJob>(
  { services, learner }: { services: Services; learner: Learner },
  name: Name,
  input: Jobs[Name]['input'],
): Promise<Jobs[Name]['output']['result']> {
  await refuseWhileClosed(services, learner.userId);
  const { shape, result } = await services.playground.run(learner.userId, name, input);
  await refuseUnreleased(learner, shape);
  return result;
}

export const playgroundRouter = router({
  closure: publicProcedure
    .output(closureSchema.nullable())
    .query(({ ctx }) => closureFor(ctx.services, ctx.viewer?.id ?? null)),

  check: learnerProcedure
    .input(programSchema)
    .output(checkSchema)
    .query(({ ctx, input }) => compile(ctx, 'check', input)),

  trial: learnerProcedure
    .input(trialOrderSchema)
    .output(trialSchema)
    .mutation(({ ctx, input }) => compile(ctx, 'trial', input)),

  listing: learnerProcedure
    .input(listingOrderSchema)
    .output(listingSchema)
    .query(({ ctx, input }) => compile(ctx, 'listing', input)),

  instantiations: learnerProcedure
    .input(programSchema)
    .output(instantiationsSchema)
    .query(({ ctx, input }) => compile(ctx, 'instantiations', input)),

  executable: learnerProcedure
    .input(buildOrderSchema)
    .output(executableSchema)
    .query(({ ctx, input }) => compile(ctx, 'executable', input)),
});
