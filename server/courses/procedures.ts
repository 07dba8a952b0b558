import { z } from 'zod';
import { idSchema } from '../trpc/inputs';
import { learnerProcedure } from '../trpc/procedures';
import { enterCourse, enterSet, INSTRUCTORS, LEARNERS, MEMBERS, STAFF } from './access';

const inCourse = learnerProcedure.input(z.object({ courseId: idSchema }));
const inSet = learnerProcedure.input(z.object({ setId: idSchema }));

/** Each takes a `courseId`, and gives `ctx.inCourse`. */
export const courseProcedure = {
  instructors: inCourse.use(async ({ ctx, input, next }) =>
    next({ ctx: { inCourse: await enterCourse(ctx.learner, input.courseId, INSTRUCTORS) } }),
  ),
  staff: inCourse.use(async ({ ctx, input, next }) =>
    next({ ctx: { inCourse: await enterCourse(ctx.learner, input.courseId, STAFF) } }),
  ),
  members: inCourse.use(async ({ ctx, input, next }) =>
    next({ ctx: { inCourse: await enterCourse(ctx.learner, input.courseId, MEMBERS) } }),
  ),
};

/** Each takes a `setId`, and gives `ctx.inSet`. */
export const setProcedure = {
  instructors: inSet.use(async ({ ctx, input, next }) =>
    next({ ctx: { inSet: await enterSet(ctx.learner, input.setId, INSTRUCTORS) } }),
  ),
  staff: inSet.use(async ({ ctx, input, next }) =>
    next({ ctx: { inSet: await enterSet(ctx.learner, input.setId, STAFF) } }),
  ),
  learners: inSet.use(async ({ ctx, input, next }) =>
    next({ ctx: { inSet: await enterSet(ctx.learner, input.setId, LEARNERS) } }),
  ),
};
