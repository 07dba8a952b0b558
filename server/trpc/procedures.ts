import { initTRPC, TRPCError, type TRPCDefaultErrorShape } from '@trpc/server';
import { ZodError } from 'zod';
import type { Viewer } from '../auth/auth';
import type { Learner } from '../learner';
import type { Services } from '../services';

export interface Context {
  readonly services: Services;
  readonly viewer: Viewer | null;
}

/** An unexpected error may quote a key or a seed, so its text stays in the log. */
function publicMessage(error: TRPCError): string {
  if (error.code === 'INTERNAL_SERVER_ERROR') return 'Something failed on the server. Try again.';
  if (error.cause instanceof ZodError) {
    return error.cause.issues.map(({ message }) => message).join(' ');
  }
  return error.message;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }): TRPCDefaultErrorShape => ({
    ...shape,
    message: publicMessage(error),
  }),
});

export const { router, createCallerFactory } = t;

/** For a guest or an account. */
export const learnerProcedure = t.procedure.use(({ ctx: { services, viewer }, next }) => {
  if (!viewer) {
    throw new TRPCError({ code: 'UNAUTHORIZED', message: 'You are signed out. Sign in to go on.' });
  }
  const learner: Learner = { db: services.db, compute: services.compute, userId: viewer.id };
  return next({ ctx: { learner } });
});
