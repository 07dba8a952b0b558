import { APIError, createAuthMiddleware } from 'better-auth/api';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { Database } from '../db/database';
import { CLIENT_ADDRESS_HEADER } from '../http/gate';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from './credentials';
import { GuessLimit } from './guesses';
import { passwordHashing } from './hashing';

/** One address may be a whole lecture hall, so only guessing at one account is held tightly. */
export const AUTH_LIMITS = { requestsPerAddressPerMinute: 3000, signInsPerAccountPerMinute: 10 };
export const TOO_MANY_TRIES = 'Too many tries. Wait a minute.';

const credentialsSchema = z.object({
  email: z.string('Enter an email address.').max(MAX_EMAIL_LENGTH, 'That address is too long.'),
  name: z
    .string()
    .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name cannot hold control characters.')
    .optional(),
});

const PASSWORD_GUESSES = {
  name: 'password',
  points: AUTH_LIMITS.signInsPerAccountPerMinute,
  duration: 60,
};

function refuseAsTooMany(): never {
  throw new APIError('TOO_MANY_REQUESTS', { message: TOO_MANY_TRIES });
}

/** Runs before each of better-auth's endpoints. */
export function requestChecks(db: Database): ReturnType<typeof createAuthMiddleware> {
  // This one spares the server work, so it is counted without the database.
  const byAddress = new RateLimiterMemory({
    points: AUTH_LIMITS.requestsPerAddressPerMinute,
    duration: 60,
  });
  const byAccount = new GuessLimit(db, PASSWORD_GUESSES);

  return createAuthMiddleware(async ({ path, request, body }) => {
    if (request?.method !== 'POST') return;
    const address = request.headers.get(CLIENT_ADDRESS_HEADER) ?? '';
    await byAddress.consume(address).catch(refuseAsTooMany);
    if (!path.endsWith('/email')) return;

    const { data, error } = credentialsSchema.safeParse(body);
    if (error) throw new APIError('BAD_REQUEST', { message: error.issues[0]?.message });
    if (path !== '/sign-in/email') return;
    if (!(await byAccount.spend(`${address} ${data.email.toLowerCase()}`))) refuseAsTooMany();
  });
}

export type PasswordVerdict = 'right' | 'wrong' | 'too-many-tries';
export type PasswordCheck = (userId: string, password: string) => Promise<PasswordVerdict>;

/** For someone who is signed in already. It allows no more guesses than signing in does. */
export function passwordCheck(db: Database): PasswordCheck {
  const byAccount = new GuessLimit(db, PASSWORD_GUESSES);
  return async (userId, password) => {
    if (!(await byAccount.spend(userId))) return 'too-many-tries';
    const account = await db.account.findFirst({ where: { userId, providerId: 'credential' } });
    const hash = account?.password;
    return hash && (await passwordHashing.verify({ hash, password })) ? 'right' : 'wrong';
  };
}
