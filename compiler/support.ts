/** For what an earlier pass guarantees. A failure here is a bug in the compiler. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`internal error: missing ${what}`);
  return value;
}

export function at<T>(items: readonly T[], index: number): T {
  return present(items[index], 'list element');
}

/**
 * `{ ...original, ...changes }`, for code that runs often. V8 gives the result of a literal that starts
 * with a spread a hidden class of its own, which slows whatever reads it.
 */
export function copyWith<T extends object>(original: T, changes: Partial<NoInfer<T>>): T {
  return Object.assign({}, original, changes);
}

export function zip<A, B>(left: readonly A[], right: readonly B[]): [A, B][] {
  return left.map((item, index) => [item, at(right, index)]);
}

/** Several times faster than the method of arrays, which V8 runs in its slow runtime. */
export function flatMap<A, B>(
  items: readonly A[],
  expand: (item: A, index: number) => readonly B[],
): B[] {
  const result: B[] = [];
  items.forEach((item, index) => {
    for (const part of expand(item, index)) result.push(part);
  });
  return result;
}

export function lazy<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

interface Table<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function cached<K, V>(table: Table<K, V>, key: K, compute: () => V): V {
  let value = table.get(key);
  if (value === undefined) {
    value = compute();
    table.set(key, value);
  }
  return value;
}

/** Everything that `next` leads to from `starts`, in breadth-first order. */
export function reachable<T>(starts: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(starts);
  for (const item of found) for (const successor of next(item)) found.add(successor);
  return found;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The same order in every locale. */
export function byCodeUnit(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}
