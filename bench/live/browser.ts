/**
 * One person's browser, as the server sees it: a cookie, and up to six connections of its own. It
 * uses `node:http`, since `fetch` would take several times as much of the cores that it shares.
 */
import { Agent, request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';
import type { AppRouter } from '../../server/trpc/router';
import type { LiveServer } from './server';

const CONNECTIONS = 6;
/** More for each of thousands would use up a process's descriptors. */
const KEPT_CONNECTIONS = 2;
const GIVE_UP_MS = 60_000;

export class Reply {
  constructor(
    readonly status: number,
    readonly headers: IncomingHttpHeaders,
    /** As it was sent. */
    readonly body: Buffer,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get text(): string {
    const encoding = this.headers['content-encoding'];
    if (encoding === 'gzip') return gunzipSync(this.body).toString();
    return (encoding === 'br' ? brotliDecompressSync(this.body) : this.body).toString();
  }
}

export class Browser {
  /** A call that fails throws a `TRPCClientError`, which has `data` if the server answered. */
  readonly api: TRPCClient<AppRouter> = createTRPCClient({
    links: [
      httpLink({
        url: '/api/trpc',
        methodOverride: 'POST',
        fetch: async (path, init) => {
          const body = typeof init?.body === 'string' ? init.body : '';
          const reply = await this.post(path as string, body);
          return { ok: reply.ok, json: () => Promise.resolve(JSON.parse(reply.text)) };
        },
      }),
    ],
  });
  private readonly agent = new Agent({
    keepAlive: true,
    maxSockets: CONNECTIONS,
    maxFreeSockets: KEPT_CONNECTIONS,
  });

  constructor(
    /** Change it to move to another server. */
    public server: LiveServer,
    public cookie = '',
  ) {}

  get(path: string, headers: OutgoingHttpHeaders = {}): Promise<Reply> {
    return this.send('GET', path, headers);
  }

  post(path: string, json: string): Promise<Reply> {
    const headers = { origin: this.server.origin, 'content-type': 'application/json' };
    return this.send('POST', path, headers, json);
  }

  /** Throws unless the page is there. */
  async open(path: string, headers: OutgoingHttpHeaders = {}): Promise<Reply> {
    const reply = await this.get(path, headers);
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}`);
    return reply;
  }

  /** Without credentials, as a guest. */
  async signIn(credentials?: { email: string; password: string }): Promise<void> {
    const path = `/api/auth/sign-in/${credentials ? 'email' : 'anonymous'}`;
    const reply = await this.post(path, JSON.stringify(credentials ?? {}));
    if (!reply.ok) throw new Error(`signing in answered ${reply.status}: ${reply.text}`);
  }

  close(): void {
    this.agent.destroy();
  }

  private send(
    method: string,
    path: string,
    given: OutgoingHttpHeaders,
    body?: string,
  ): Promise<Reply> {
    return new Promise((resolve, reject) => {
      // By now its port may be somebody else's.
      if (!this.server.isRunning) throw new Error('the server is not running');
      const headers = { 'accept-encoding': 'gzip, br', cookie: this.cookie, ...given };
      const options = { method, path, headers, agent: this.agent, timeout: GIVE_UP_MS };
      let isAnswered = false;
      const sent = request(this.server.origin, options, (response) => {
        isAnswered = true;
        const chunks: Buffer[] = [];
        this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('error', reject);
        response.on('end', () =>
          resolve(new Reply(response.statusCode ?? 0, response.headers, Buffer.concat(chunks))),
        );
      });
      sent.on('timeout', () => sent.destroy(new Error(`no answer within ${GIVE_UP_MS} ms`)));
      sent.on('error', (error: NodeJS.ErrnoException) => {
        // The server closed an idle connection just as it was used. A browser takes another.
        const wasStale = sent.reusedSocket && !isAnswered && error.code === 'ECONNRESET';
        if (wasStale) resolve(this.send(method, path, given, body));
        else reject(error);
      });
      sent.end(body);
    });
  }
}
