import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from './lists';

const CHANCE_STEPS = 1000;

/** A stream of choices, fixed by its label. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(label: string) {
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(label, lane)));
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  chance(probability: number): boolean {
    return this.between(1, CHANCE_STEPS) <= probability * CHANCE_STEPS;
  }

  pick<T>(options: readonly T[]): T {
    return at(options, this.between(0, options.length - 1));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled: T[] = [];
    for (const item of items) shuffled.splice(this.between(0, shuffled.length), 0, item);
    return shuffled;
  }

  /** `count` of the items, in a random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    return this.shuffle(items).slice(0, count);
  }

  /** `count` of the items, in their own order. */
  subsequence<T>(items: readonly T[], count: number): T[] {
    const kept = this.sample([...items.keys()], count);
    return items.filter((_, index) => kept.includes(index));
  }
}

/** pure-rand's own seeding keeps 32 bits, and gives neighbouring seeds similar first draws. */
function hash(label: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (const char of label) {
    state = Math.imul(state ^ char.charCodeAt(0), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return state;
}
