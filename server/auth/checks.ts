import { APIError, createAuthMiddleware } from 'better-auth/api';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import { CLIENT_ADDRESS_HEADER } from '../http/gate';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from './credentials';

/** One address may be a whole lecture hall, so only guessing at one account is held tightly. */
export const AUTH_LIMITS = { requestsPerAddressPerMinute: 3000, signInsPerAccountPerMinute: 10 };

const credentialsSchema = z.object({
  email: z.string('Enter an email address.').max(MAX_EMAIL_LENGTH, 'That address is too long.'),
  name: z
    .string()
    .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name cannot hold control characters.')
    .optional(),
});

async function spend(limiter: RateLimiterMemory, key: string): Promise<void> {
  await limiter.consume(key).catch(() => {
    throw new APIError('TOO_MANY_REQUESTS', { message: 'Too many tries. Wait a minute.' });
  });
}

/** Runs before each of better-auth's endpoints. */
export function requestChecks(): ReturnType<typeof createAuthMiddleware> {
  const perMinute = (points: number): RateLimiterMemory =>
    new RateLimiterMemory({ points, duration: 60 });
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
