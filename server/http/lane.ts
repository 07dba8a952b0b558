/**
 * A queue from which only so many requests begin in each turn of the event loop. Node would
 * otherwise begin all that have arrived, and whatever came next would wait for the whole burst.
 *
 * After a turn that brought something urgent, every lane *stands aside*: it begins nothing, so the
 * next turn comes at once. A save is urgent. So is a new connection, since Node accepts only one in
 * a turn, and any of those that wait behind it may bring a save.
 */
import { subscribe } from 'node:diagnostics_channel';

let urgentArrivals = 0;

export function noteUrgentArrival(): void {
  urgentArrivals++;
}

subscribe('net.server.socket', noteUrgentArrival);

export class Lane {
  private readonly queue: (() => void)[] = [];
  private isDue = false;
  private arrivalsSeen = urgentArrivals;

  constructor(
    private readonly perTurn: number,
    /** How long it stands aside at a stretch. On a slow disk every turn may bring a save. */
    private readonly patienceMs = 25,
  ) {}

  get waiting(): number {
    return this.queue.length;
  }

  join(begin: () => void): void {
    this.queue.push(begin);
    this.schedule();
  }

  private schedule(asideUntil?: number): void {
    if (this.isDue || this.queue.length === 0) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.takeTurn(asideUntil);
    });
  }

  private takeTurn(asideUntil = performance.now() + this.patienceMs): void {
    const wasUrgent = urgentArrivals > this.arrivalsSeen;
    this.arrivalsSeen = urgentArrivals;
    if (wasUrgent && performance.now() < asideUntil) return this.schedule(asideUntil);
    const admitted = this.queue.splice(0, this.perTurn);
    this.schedule();
    for (const begin of admitted) begin();
  }
}
