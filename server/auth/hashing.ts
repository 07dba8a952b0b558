/** Hashing a password takes 32 MB and a core for a tenth of a second, and a class signs in at once. */
import { availableParallelism } from 'node:os';
import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import pLimit from 'p-limit';
import { z } from 'zod';
import { PASSWORD_LENGTH } from './credentials';

/** Node has four threads for this, and needs one for files and compression. */
const AT_ONCE = Math.min(3, availableParallelism());
const MOST_WAITING = 2000;

const hashers = pLimit(AT_ONCE);

async function inTurn<Result>(hash: () => Promise<Result>): Promise<Result> {
  if (hashers.pendingCount < MOST_WAITING) return hashers(hash);
  const message = 'Many people are signing in. Try again in a minute.';
  throw new APIError('SERVICE_UNAVAILABLE', { message });
}

export const passwordHashing = {
  hash: (password: string): Promise<string> => inTurn(() => hashPassword(password)),
  verify: (attempt: { hash: string; password: string }): Promise<boolean> =>
    inTurn(() => verifyPassword(attempt)),
};

const signUpSchema = z.object({
  password: z.string().min(PASSWORD_LENGTH.min).max(PASSWORD_LENGTH.max),
});

/**
 * better-auth hashes a new password inside its transaction, where every save would wait for it. This
 * has the hash ready beforehand.
 */
export const hashBeforeSignUp = {
  id: 'hash-before-sign-up',
  hooks: {
    before: [
      {
        matcher: ({ path }): boolean => path === '/sign-up/email',
        handler: createAuthMiddleware(async ({ body, context }) => {
          const { data } = signUpSchema.safeParse(body);
          if (!data) return undefined;
          const ready = await passwordHashing.hash(data.password);
          const password = {
            ...context.password,
            hash: (): Promise<string> => Promise.resolve(ready),
          };
          return { context: { context: { password } } };
        }),
      },
    ],
  },
} satisfies BetterAuthPlugin;
