import { cached } from './support';

export interface Group<T> {
  readonly members: readonly T[];
  readonly isRecursive: boolean;
}

/**
 * The strongly connected components, each after those that it needs. This is Kosaraju's algorithm,
 * which GHC uses too, so independent items come in GHC's order: the last one first.
 */
export function dependencyGroups<T>(
  items: readonly T[],
  needsOf: (item: T) => readonly T[],
): Group<T>[] {
  const needs = new Map(items.map((item) => [item, needsOf(item)]));
  const users = new Map<T, T[]>();
  for (const item of items.toReversed()) {
    for (const needed of needs.get(item) ?? []) cached(users, needed, () => []).push(item);
  }
  const positions = new Map(items.map((item, position) => [item, position]));
  const inOrder = (a: T, b: T): number => (positions.get(a) ?? 0) - (positions.get(b) ?? 0);
  return searches(searches(items, users).flat().reverse(), needs).map((members) => ({
    members: members.sort(inOrder),
    isRecursive: members.length > 1 || members.some((one) => needs.get(one)?.includes(one)),
  }));
}

/** Depth first from each start that has not been reached yet. Each search is in post-order. */
function searches<T>(starts: readonly T[], edges: ReadonlyMap<T, readonly T[]>): T[][] {
  const seen = new Set<T>();
  const path: { item: T; waiting: T[] }[] = [];
  const enter = (item: T): void => {
    seen.add(item);
    path.push({ item, waiting: edges.get(item)?.toReversed() ?? [] });
  };
  return starts.flatMap((start) => {
    if (seen.has(start)) return [];
    const finished: T[] = [];
    enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.waiting.pop();
      if (next === undefined) finished.push(top.item);
      if (next === undefined) path.pop();
      else if (!seen.has(next)) enter(next);
    }
    return [finished];
  });
}
