import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Alternatives, separated by a line break or by two spaces or more. */
export function choices(text: string) {
  return text.trim().split(/\s{2,}|\n/);
}

export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  below(bound: number) {
    return uniformInt(this.generator, 0, bound - 1);
  }

  percent(chance: number) {
    return this.below(100) < chance;
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]) {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }

  some<T>(least: number, most: number, make: (index: number) => T) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }

  /** Replaces each `‹name›` by one of its rules; below `depth`, by one that does not name it again. */
  expand(text: string, grammar: Record<string, readonly string[]>, depth: number): string {
    return text.replace(/‹(.*?)›/g, (_, name) => {
      const ending = grammar[name].filter((rule) => !rule.includes(`‹${name}›`));
      return this.expand(this.pick(depth > 0 ? grammar[name] : ending), grammar, depth - 1);
    });
  }
}
