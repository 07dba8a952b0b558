import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { Services } from '../services';
import type { Context } from './procedures';
import { appRouter } from './router';

export function handleTrpc(services: Services, request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: '/api/trpc',
    req: request,
    router: appRouter,
    // Queries come by POST: an answer is too long for a URL, and does not belong in a proxy's log.
    allowMethodOverride: true,
    allowBatching: false,
    async createContext({ resHeaders }): Promise<Context> {
      resHeaders.set('cache-control', 'no-store');
      return { services, viewer: await services.auth.identify(request.headers, resHeaders) };
    },
    onError({ error, path }): void {
      if (error.code === 'INTERNAL_SERVER_ERROR') console.error(`${path} failed:`, error.cause);
    },
  });
}
