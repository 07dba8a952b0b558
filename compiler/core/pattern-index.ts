/** Spares a `match` with many arms from comparing each with all the others. */
import { cached } from '../support';
import type { Pattern } from './expressions';

/** The one variant or value that a pattern can match; `null` if there may be several. */
export type Key = number | bigint | string | null;

export function keyOf(pattern: Pattern): Key {
  if (pattern.kind === 'construct') return pattern.variant;
  if (pattern.kind === 'text') return JSON.stringify(pattern.value);
  const isOneInteger =
    pattern.kind === 'range' && typeof pattern.low === 'bigint' && pattern.low === pattern.high;
  return isOneInteger ? pattern.low : null;
}

/** The key of the first part that there is any choice about. */
export function leadingKeyOf(pattern: Pattern): Key {
  if (pattern.kind === 'bind' || pattern.kind === 'dereference') return leadingKeyOf(pattern.inner);
  const { type } = pattern;
  const isSum = type.kind === 'data' && type.data.variants().length > 1;
  if (pattern.kind !== 'construct' || isSum) return keyOf(pattern);
  return pattern.fields[0] ? leadingKeyOf(pattern.fields[0]) : null;
}

export class PatternIndex<T> {
  /** Those without a key. */
  readonly general: T[] = [];
  private readonly all: T[] = [];
  private readonly byKey = new Map<Key, T[]>();

  add(key: Key, item: T): void {
    this.all.push(item);
    if (key === null) {
      this.general.push(item);
      for (const items of this.byKey.values()) items.push(item);
    } else {
      cached(this.byKey, key, () => [...this.general]).push(item);
    }
  }

  /** In the order in which they were added, all but those that have some other key. */
  overlapping(key: Key): readonly T[] {
    return key === null ? this.all : (this.byKey.get(key) ?? this.general);
  }
}
