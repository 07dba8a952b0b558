import fc from 'fast-check';

export class Dice {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    const stream = fc.noBias(fc.infiniteStream(fc.nat(), { noHistory: true }));
    this.numbers = fc.sample(stream, { seed, numRuns: 1 })[0];
  }

  below(bound: number): number {
    return this.numbers.next().value % bound;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<const T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  list<T>(atMost: number, make: () => T): T[] {
    return Array.from({ length: this.below(atMost + 1) }, make);
  }
}
