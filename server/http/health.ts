/** For a load balancer: 200 while this server should be sent learners, and otherwise 503. */
import type { RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../db/database';
import { log } from '../log';
import { pathOf } from './route-names';

export const HEALTH_PATH = '/api/health';

const PATIENCE_MS = 5000;

type Status = 'ok' | 'starting' | 'stopping' | 'no-database';

export class Health {
  private db: Database | null = null;
  private isStopping = false;
  /** Anybody may ask, so those who ask at once share one query. */
  private probe: Promise<Status> | null = null;

  started(db: Database): void {
    this.db = db;
  }

  stopping(): void {
    this.isStopping = true;
  }

  /** Answers its own path, and leaves the others to `route`. */
  before(route: RequestListener): RequestListener {
    return (request, response): void => {
      if (pathOf(request) === HEALTH_PATH) void this.answer(response);
      else route(request, response);
    };
  }

  private async answer(response: ServerResponse): Promise<void> {
    const status = await this.status();
    response.writeHead(status === 'ok' ? 200 : 503, {
      'content-type': 'application/json',
      'cache-control': 'no-store',
    });
    response.end(JSON.stringify({ status }));
  }

  private async status(): Promise<Status> {
    if (this.isStopping) return 'stopping';
    if (!this.db) return 'starting';
    return (this.probe ??= probe(this.db).finally(() => (this.probe = null)));
  }
}

async function probe(db: Database): Promise<Status> {
  const done = new AbortController();
  try {
    return await Promise.race<Status>([
      db.user.findFirst({ select: { id: true } }).then(() => 'ok'),
      sleep(PATIENCE_MS, 'no-database', { signal: done.signal }),
    ]);
  } catch (error) {
    log.warn({ err: error }, 'The database failed a health check');
    return 'no-database';
  } finally {
    done.abort();
  }
}
