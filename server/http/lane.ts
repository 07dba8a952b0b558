/**
 * A queue from which only so many requests begin in each turn of the event loop. Node would
 * otherwise begin all that have arrived, and whatever came next would wait for the whole burst.
 */
export class Lane {
  private readonly queue: (() => void)[] = [];
  private isDue = false;

  constructor(private readonly perTurn: number) {}

  get waiting(): number {
    return this.queue.length;
  }

  join(begin: () => void): void {
    this.queue.push(begin);
    this.schedule();
  }

  private schedule(): void {
    if (this.isDue || this.queue.length === 0) return;
    this.isDue = true;
    setImmediate(() => {
      const admitted = this.queue.splice(0, this.perTurn);
      this.isDue = false;
      this.schedule();
      for (const begin of admitted) begin();
    });
  }
}
