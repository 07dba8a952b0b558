/**
 * From a seed to the variants of a set. A *slot* is one item of one form. In each round every empty
 * slot draws a variant, from a seed that depends only on the set's seed, the slot and the round.
 * Slots are filled in order, and one whose program is taken waits for the next round. So the result
 * does not depend on how the work is shared out.
 */
import { Random } from '@/content/kit/random';
import { at, times } from '@/content/kit/lists';
import { MAX_SEED } from '@/content/limits';
import { levelSchema, type Level } from '@/content/presentation';
import type { DrawnSet } from '@/content/sets/problem-set';
import { variantOf } from '../attempts/variants';
import type { Draw, Frozen } from '../sets/draw';

const MOST_ROUNDS = 100;
/** Few enough that no other request waits long for a worker. */
const BATCH = 10;

export interface OrderedItem {
  readonly type: string;
  /** `null` for a pasted program, which is pinned. */
  readonly level: Level | null;
  readonly points: number;
  /** The stored variant that every form shares. */
  readonly pinned?: { readonly body: string };
}

export interface Order extends Omit<DrawnSet, 'items'> {
  readonly items: readonly OrderedItem[];
}

/** A `DrawnSet` with its variants as JSON, which is cheap to hand to a worker. */
export interface FrozenSet extends Omit<DrawnSet, 'items'> {
  readonly items: readonly (Omit<OrderedItem, 'pinned'> & { readonly bodies: string[] })[];
}

export interface Supply {
  draw(draws: Draw[]): Promise<Frozen[]>;
  /** The hashes of programs that must not be used. */
  readonly withheld?: ReadonlySet<string>;
  onProgress?(done: number, total: number): void;
}

export class TooFewPrograms extends Error {}

interface Slot {
  readonly item: number;
  readonly form: number;
}

export async function drawSet({ items, ...set }: Order, supply: Supply): Promise<FrozenSet> {
  const bodies = items.map(({ pinned }): string[] => (pinned ? [pinned.body] : []));
  const taken = new Set(items.flatMap(({ pinned }) => (pinned ? variantOf(pinned).source : [])));
  const slots = times(set.forms, (form) =>
    items.flatMap(({ pinned }, item): Slot[] => (pinned ? [] : [{ item, form }])),
  ).flat();

  let done = 0;
  let empty = slots;
  for (let round = 0; empty.length > 0; round++) {
    if (round === MOST_ROUNDS) {
      const { type, level } = at(items, at(empty, 0).item);
      throw new TooFewPrograms(
        `There are too few different programs for ${type} at level ${level}. Ask for fewer forms.`,
      );
    }
    const refused: Slot[] = [];
    for (let start = 0; start < empty.length; start += BATCH) {
      const batch = empty.slice(start, start + BATCH);
      const offers = await supply.draw(
        batch.map(({ item, form }) => {
          const { type, level } = at(items, item);
          const random = new Random(`set ${set.seed} ${item} ${form} ${round}`);
          return { type, level: levelSchema.parse(level), seed: random.between(0, MAX_SEED) };
        }),
      );
      for (const [index, slot] of batch.entries()) {
        const { row, hash } = at(offers, index);
        const { source } = variantOf(row);
        if (taken.has(source) || supply.withheld?.has(hash)) {
          refused.push(slot);
          continue;
        }
        taken.add(source);
        at(bodies, slot.item)[slot.form] = row.body;
        supply.onProgress?.(++done, slots.length);
      }
    }
    empty = refused;
  }
  return {
    ...set,
    items: items.map(({ type, level, points }, item) => ({
      type,
      level,
      points,
      bodies: at(bodies, item),
    })),
  };
}

export function thaw({ items, ...set }: FrozenSet): DrawnSet {
  return {
    ...set,
    items: items.map(({ bodies, ...item }) => ({
      ...item,
      variants: bodies.map((body) => variantOf({ body })),
    })),
  };
}
