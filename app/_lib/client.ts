/** How the browser talks to the server. */
import { createTRPCClient, httpLink, isTRPCClientError } from '@trpc/client';
import { createAuthClient } from 'better-auth/client';
import { anonymousClient } from 'better-auth/client/plugins';
import type { AppRouter } from '@/server/trpc/router';

export const api = createTRPCClient<AppRouter>({
  links: [httpLink({ url: '/api/trpc', methodOverride: 'POST' })],
});

export const auth = createAuthClient({ plugins: [anonymousClient()] });

/** The server's own words for why it said no. */
class Refused extends Error {}

/** better-auth returns its errors, where everything else here throws them. */
export async function succeed(
  request: Promise<{ error: { message?: string } | null }>,
): Promise<void> {
  const { error } = await request;
  if (error) throw new Refused(error.message ?? 'Something failed on the server. Try again.');
}

export function messageOf(error: Error): string {
  const isFromServer =
    error instanceof Refused || (isTRPCClientError<AppRouter>(error) && error.data);
  return isFromServer ? error.message : 'The server could not be reached. Try again.';
}

let becomingGuest: Promise<void> | null = null;

/** Makes the visitor a guest if they turn out to be nobody yet. */
export async function asLearner<Result>(request: () => Promise<Result>): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (!isTRPCClientError<AppRouter>(error) || error.data?.code !== 'UNAUTHORIZED') throw error;
  }
  becomingGuest ??= succeed(auth.signIn.anonymous()).finally(() => (becomingGuest = null));
  await becomingGuest;
  return request();
}
