/** The server without its pages, over real HTTP, with the real worker. */
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { createTRPCClient, httpLink } from '@trpc/client';
import { toNodeHandler } from 'better-auth/node';
import { variantSchema, type Level } from '@/content/presentation';
import { dispatch } from '../../http/dispatch';
import { gate } from '../../http/gate';
import { listen, stopListening } from '../../http/listen';
import { openPools, openServices, type Pools } from '../../open-services';
import type { Settings } from '../../settings';
import { handleTrpc } from '../../trpc/handler';
import type { AppRouter } from '../../trpc/router';
import { afterwards, scratchSettings } from './scratch';
import { WORKER_FILE } from './worker';

/** A worker takes seconds to warm up, so all of a process's sites share these until it ends. */
let pools: Pools | undefined;

export async function openSite(given?: Settings, ownPools?: Pools) {
  const settings = given ?? (await scratchSettings());
  /** While `now` is `null`, the real time. */
  const clock = { now: null as Date | null };
  const services = {
    ...(await openServices(settings, ownPools ?? (pools ??= openPools(WORKER_FILE)))),
    now: () => clock.now ?? new Date(),
  };
  const route = (request: Request) =>
    request.url.includes('/api/auth/')
      ? services.auth.handle(request)
      : handleTrpc(services, request);
  const server = createServer(gate(settings, dispatch(services, new Map(), toNodeHandler(route))));
  // The client shares this thread. After a long computation it could reuse a connection just as an
  // overdue timer closed it.
  server.keepAliveTimeout = 0;
  const { origin } = await listen(server, '127.0.0.1', 0);
  afterwards(async () => {
    await stopListening(server);
    await services.close();
  });

  return {
    ...services,
    origin,
    settings,
    clock,
    async guest() {
      const visitor = new Visitor(origin);
      const response = await visitor.auth('sign-in/anonymous');
      if (!response.ok) throw new Error(await response.text());
      return visitor;
    },
    async variantOf(id: string) {
      const { variant } = await services.db.attempt.findUniqueOrThrow({
        where: { id },
        select: { variant: true },
      });
      return variantSchema.parse(JSON.parse(variant.body));
    },
  };
}

/** A browser: it keeps its cookie, names its origin, and remembers all that it was sent. */
export class Visitor {
  cookie = '';
  readonly received: string[] = [];
  readonly api = createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: '/api/trpc',
        methodOverride: 'POST',
        fetch: (path, init) => this.post(String(path), String(init?.body ?? '')),
      }),
    ],
  });

  constructor(public origin: string) {}

  async post(path: string, body: string, headers: Record<string, string> = {}) {
    const { origin, cookie } = this;
    const response = await fetch(origin + path, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', origin, cookie, ...headers },
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    this.received.push(await response.clone().text());
    return response;
  }

  auth(path: string, body: object = {}, headers: Record<string, string> = {}) {
    return this.post(`/api/auth/${path}`, JSON.stringify(body), headers);
  }

  async practise(type = 'mono-instances', level: Level = 1) {
    const drill = { kind: 'type', id: type, level } as const;
    return (await this.api.practice.start.mutate({ requestId: randomUUID(), drill })).attemptId;
  }

  async startQuiz() {
    const { attemptId } = await this.api.quizzes.start.mutate({ requestId: randomUUID() });
    const { quiz } = await this.api.attempts.get.query({ id: attemptId });
    return { attemptId, quizId: quiz?.id ?? '' };
  }

  async history() {
    return (await this.api.history.questions.query({ page: 1 })).items.map(({ id }) => id);
  }
}

export function refusal(code: string) {
  return { data: { code } };
}

export function times<Result>(count: number, make: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}
