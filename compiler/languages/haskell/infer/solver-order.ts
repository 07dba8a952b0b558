/**
 * The order in which GHC's solver leaves constraints, which is the order of an inferred context.
 *
 * - It keeps them by class, and a class moves to the end whenever it gains one. Within a class,
 *   `a` comes before `f a`.
 * - Then it adds their superclasses, once, as hints. Those are dropped, but move their classes too.
 * - The constraints of each local binding are solved apart, and come after the rest.
 * - There, two on an `open` parameter are repeats only if they come from the same use of it.
 */
import type { Type } from '../../../core/types';
import { cached } from '../../../support';
import type { ClassItem } from '../entities/classes';
import { isSame, superclassesOf, type Givens, type Wanted } from './entailment';

export function inSolverOrder(
  wanted: readonly Wanted[],
  scope: Givens | null,
  open: ReadonlySet<Type>,
): Wanted[] {
  const own: Wanted[] = [];
  const nested = new Map<Givens, Wanted[]>();
  for (const one of wanted) {
    let inner = one.givens;
    while (inner && inner !== scope && inner.outer !== scope) inner = inner.outer;
    (inner && inner !== scope ? cached(nested, inner, () => []) : own).push(one);
  }
  return [
    ...solve(own, open),
    ...[...nested].flatMap(([inner, some]) => inSolverOrder(some, inner, open)),
  ];
}

function rankOf({ type }: Wanted): number {
  return type.kind === 'variable' ? 0 : 1;
}

function solve(wanted: readonly Wanted[], open: ReadonlySet<Type>): Wanted[] {
  const byClass = new Map<ClassItem, Wanted[]>();
  const add = (one: Wanted): boolean => {
    const known = byClass.get(one.class) ?? [];
    const repeats = (other: Wanted): boolean =>
      isSame(one, other) &&
      (!open.has(one.type) || (one.use !== undefined && one.use === other.use));
    if (known.some(repeats)) return false;
    byClass.delete(one.class);
    byClass.set(one.class, [...known, one]);
    return true;
  };
  const inOrder = (some: readonly Wanted[]): Wanted[] =>
    [...byClass.keys()].flatMap((owner) =>
      some.filter((one) => one.class === owner).sort((a, b) => rankOf(a) - rankOf(b)),
    );

  const distinct = wanted.filter(add);
  const hint = (one: Wanted): void => {
    for (const predicate of superclassesOf(one)) {
      const above = { ...one, ...predicate };
      add(above);
      hint(above);
    }
  };
  const pending = inOrder(distinct).filter(({ isExpanded }) => !isExpanded);
  pending.reverse().forEach(hint);
  return inOrder(distinct).map((one) => ({ ...one, isExpanded: true }));
}
