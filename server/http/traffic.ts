import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** The requests that a server has in flight. */
export class Traffic {
  private readonly unanswered = new Set<ServerResponse>();
  private isDraining = false;

  constructor(private readonly server: Server) {
    server.prependListener('request', (_request, response) => {
      if (this.isDraining) response.setHeader('connection', 'close');
      this.unanswered.add(response);
      response.once('close', () => this.unanswered.delete(response));
    });
  }

  /**
   * Serves on for `noticeMs`, and for as long as the requests that are then in flight take. Next it
   * closes the port, and waits for those that came meanwhile. The two waits share `graceMs`.
   * Resolves to the number of requests that it had to cut off.
   */
  async drain(noticeMs: number, graceMs: number): Promise<number> {
    this.isDraining = true;
    if (noticeMs > 0) await sleep(noticeMs);
    const overdue = sleep(graceMs, undefined, { ref: false });
    await Promise.race([this.answered(), overdue]);
    this.server.close();
    await Promise.race([this.answered(), overdue]);
    const cutOff = this.unanswered.size;
    this.server.closeAllConnections();
    return cutOff;
  }

  private answered(): Promise<unknown> {
    return Promise.allSettled([...this.unanswered].map((response) => once(response, 'close')));
  }
}
