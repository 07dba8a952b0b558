/**
 * The order in which GHC's solver leaves constraints, which is the order of an inferred context.
 *
 * - It keeps them by class, and a class moves to the end whenever it gains one.
 * - Then it adds their superclasses, once, as hints. Those are dropped, but move their classes too.
 * - The constraints of each local binding are solved apart, and come after the rest.
 * - There, those on an outer parameter that nothing has used yet never count as repeats. GHC does
 *   not know that parameter's kind, so it puts off unifying each use with it. These are `open`.
 */
import type { Type } from '../../../core/types';
import { cached } from '../../../support';
import type { ClassItem } from '../entities/classes';
import type { Predicate } from '../entities/variable';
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

function solve(wanted: readonly Wanted[], open: ReadonlySet<Type>): Wanted[] {
  const byClass = new Map<ClassItem, Predicate[]>();
  const add = (one: Predicate): boolean => {
    const known = byClass.get(one.class) ?? [];
    if (!open.has(one.type) && known.some((other) => isSame(one, other))) return false;
    byClass.delete(one.class);
    byClass.set(one.class, [...known, one]);
    return true;
  };
  const inOrder = (some: readonly Wanted[]): Wanted[] =>
    [...byClass.keys()].flatMap((owner) => some.filter((one) => one.class === owner));

  const distinct = wanted.filter(add);
  const hint = (one: Predicate): void => {
    for (const above of superclassesOf(one)) {
      add(above);
      hint(above);
    }
  };
  const pending = inOrder(distinct).filter(({ isExpanded }) => !isExpanded);
  pending.reverse().forEach(hint);
  return inOrder(distinct).map((one) => ({ ...one, isExpanded: true }));
}
