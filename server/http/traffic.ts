import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** The requests that a server has in flight. */
export class Traffic {
  /** The last response of each busy connection. Any before it on that connection end first. */
  private readonly unanswered = new Map<Socket, ServerResponse>();
  private isDraining = false;

  constructor(private readonly server: Server) {
    // A response that is queued behind another never hears that the client has left.
    server.on('connection', (socket) => socket.once('close', () => this.unanswered.delete(socket)));
    server.prependListener('request', ({ socket }, response) => {
      if (this.isDraining) response.setHeader('connection', 'close');
      this.unanswered.set(socket, response);
      response.once('close', () => {
        if (this.unanswered.get(socket) === response) this.unanswered.delete(socket);
      });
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
    return Promise.allSettled(
      [...this.unanswered].map(([socket, response]) =>
        Promise.race([once(response, 'close'), once(socket, 'close')]),
      ),
    );
  }
}
