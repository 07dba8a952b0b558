import { TRPCError } from '@trpc/server';
import { learnerProcedure } from '../trpc/procedures';

/** Not for a guest. */
export const accountProcedure = learnerProcedure.use(({ ctx: { viewer }, next }) => {
  if (!viewer || viewer.isGuest) {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'This needs an account. Sign in to go on.' });
  }
  return next({ ctx: { viewer } });
});

/** For those who may create courses. */
export const teacherProcedure = accountProcedure.use(({ ctx, next }) => {
  if (ctx.viewer.role === 'learner') {
    const message = 'To create courses, ask the administrator for an invitation to teach.';
    throw new TRPCError({ code: 'FORBIDDEN', message });
  }
  return next();
});

export const administratorProcedure = accountProcedure.use(({ ctx, next }) => {
  if (ctx.viewer.role !== 'administrator') {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'Only an administrator can do that.' });
  }
  return next();
});
