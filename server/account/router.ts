import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { TOO_MANY_TRIES } from '../auth/checks';
import { PASSWORD_LENGTH } from '../auth/credentials';
import { learnerProcedure, router } from '../trpc/procedures';
import { deleteAccount } from './delete';

const WRONG_PASSWORD = 'That is not your password.';

export const accountRouter = router({
  /** A guest has no password, and gives none. */
  delete: learnerProcedure
    .input(z.object({ password: z.string().max(PASSWORD_LENGTH.max, WRONG_PASSWORD).default('') }))
    .output(z.void())
    .mutation(async ({ ctx: { services, viewer, learner }, input }) => {
      if (!viewer?.isGuest) {
        const verdict = await services.auth.checkPassword(learner.userId, input.password);
        if (verdict === 'too-many-tries') {
          throw new TRPCError({ code: 'TOO_MANY_REQUESTS', message: TOO_MANY_TRIES });
        }
        if (verdict !== 'right') {
          throw new TRPCError({ code: 'FORBIDDEN', message: WRONG_PASSWORD });
        }
      }
      await deleteAccount(learner);
    }),
});
