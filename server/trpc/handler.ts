import type { TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { REQUEST_ID_HEADER } from '../http/headers';
import { log } from '../log';
import type { Services } from '../services';
import type { Context } from './procedures';
import { appRouter } from './router';

export const TRPC_PATH = '/api/trpc';

export function logFailure(error: TRPCError, procedure?: string, requestId?: string | null): void {
  if (error.code !== 'INTERNAL_SERVER_ERROR') return;
  log.error({ err: error.cause, procedure, requestId }, 'A procedure failed');
}

export function handleTrpc(services: Services, request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: TRPC_PATH,
    req: request,
    router: appRouter,
    // Queries come by POST: an answer is too long for a URL, and does not belong in a proxy's log.
    allowMethodOverride: true,
    allowBatching: false,
    async createContext({ resHeaders }): Promise<Context> {
      resHeaders.set('cache-control', 'no-store');
      return { services, viewer: await services.auth.identify(request.headers, resHeaders) };
    },
    onError: ({ error, path }) => logFailure(error, path, request.headers.get(REQUEST_ID_HEADER)),
  });
}
