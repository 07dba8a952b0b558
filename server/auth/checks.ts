import { APIError, createAuthMiddleware } from 'better-auth/api';
import { verifyPassword } from 'better-auth/crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { Database } from '../db/database';
import { CLIENT_ADDRESS_HEADER } from '../http/gate';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from './credentials';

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

function perMinute(points: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: 60 });
}

async function spend(limiter: RateLimiterMemory, key: string): Promise<void> {
  await limiter.consume(key).catch(() => {
    throw new APIError('TOO_MANY_REQUESTS', { message: TOO_MANY_TRIES });
  });
}

/** Runs before each of better-auth's endpoints. */
export function requestChecks(): ReturnType<typeof createAuthMiddleware> {
  const byAddress = perMinute(AUTH_LIMITS.requestsPerAddressPerMinute);
  const byAccount = perMinute(AUTH_LIMITS.signInsPerAccountPerMinute);

  return createAuthMiddleware(async ({ path, request, body }) => {
    if (request?.method !== 'POST') return;
    const address = request.headers.get(CLIENT_ADDRESS_HEADER) ?? '';
    await spend(byAddress, address);
    if (!path.endsWith('/email')) return;

    const { data, error } = credentialsSchema.safeParse(body);
    if (error) throw new APIError('BAD_REQUEST', { message: error.issues[0]?.message });
    if (path === '/sign-in/email') await spend(byAccount, `${address} ${data.email.toLowerCase()}`);
  });
}

export type PasswordVerdict = 'right' | 'wrong' | 'too-many-tries';
export type PasswordCheck = (userId: string, password: string) => Promise<PasswordVerdict>;

/** For someone who is signed in already. It allows no more guesses than signing in does. */
export function passwordCheck(db: Database): PasswordCheck {
  const byAccount = perMinute(AUTH_LIMITS.signInsPerAccountPerMinute);
  return async (userId, password) => {
    if (!(await byAccount.consume(userId).catch(() => null))) return 'too-many-tries';
    const account = await db.account.findFirst({ where: { userId, providerId: 'credential' } });
    const hash = account?.password;
    return hash && (await verifyPassword({ hash, password })) ? 'right' : 'wrong';
  };
}
