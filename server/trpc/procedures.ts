import { initTRPC, TRPCError, type TRPCDefaultErrorShape } from '@trpc/server';
import { ZodError } from 'zod';
import type { Viewer } from '../auth/auth';
import { outageMessage } from '../db/outage';
import { learnerOf } from '../learner';
import type { Services } from '../services';

export interface Context {
  readonly services: Services;
  readonly viewer: Viewer | null;
}

/** An unexpected error may quote a key or a seed, so its text stays in the log. */
export function publicMessage(error: TRPCError): string {
  if (error.code === 'INTERNAL_SERVER_ERROR') {
    return outageMessage(error) ?? 'Something failed on the server. Try again.';
  }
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

/** For a visitor who may be nobody yet. */
export const publicProcedure = t.procedure;

/** For a guest or an account. */
export const learnerProcedure = t.procedure.use(({ ctx: { services, viewer }, next }) => {
  if (!viewer) {
    throw new TRPCError({ code: 'UNAUTHORIZED', message: 'You are signed out. Sign in to go on.' });
  }
  return next({ ctx: { learner: learnerOf(services, viewer.id) } });
});
