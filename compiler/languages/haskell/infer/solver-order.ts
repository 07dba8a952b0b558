/**
 * The order in which GHC's solver leaves constraints, which is the order of an inferred context.
 *
 * - It keeps them by class, and a class moves to the end whenever it gains one. Within a class,
 *   `a` comes before `f a`.
 * - Then it adds their superclasses, once, as hints. Those are dropped, but move their classes too.
 * - The constraints of each local binding are solved apart, and come after the rest.
 *   What an instance has proved further out is not proved again there.
 * - There, two on an `open` parameter are repeats only if they come from the same use of it.
 */
import type { Type } from '../../../core/types';
import { cached } from '../../../support';
import type { ClassItem } from '../entities/classes';
import type { InstanceItem } from '../entities/instances';
import type { Module } from '../entities/module';
import type { Predicate } from '../entities/variable';
import { isSame, reduce, superclassesOf, type Givens, type Wanted } from './entailment';
import { unknownsOf, variablesOf } from './unification';

/** An unknown that GHC solves later than we do: see `LateEqualities`. */
export interface LateType {
  readonly type: Type;
  /** The level that it had while it was unknown. */
  readonly level: number;
  /** A scope whose constraints it does not disturb. */
  readonly except?: Givens;
}

/** A scope's own constraints, and those of each local binding in it. */
function partition(
  wanted: readonly Wanted[],
  scope: Givens | null,
): { own: Wanted[]; nested: Map<Givens, Wanted[]> } {
  const own: Wanted[] = [];
  const nested = new Map<Givens, Wanted[]>();
  for (const one of wanted) {
    let inner = one.givens;
    while (inner && inner !== scope && inner.outer !== scope) inner = inner.outer;
    (inner && inner !== scope ? cached(nested, inner, () => []) : own).push(one);
  }
  return { own, nested };
}

/** What an instance has proved in a scope costs the local bindings within it nothing more. */
export function reduceByScope(
  module: Module,
  wanted: readonly Wanted[],
  scope: Givens,
  provedOutside: readonly Wanted[] = [],
): Wanted[] {
  const { own, nested } = partition(wanted, scope);
  const proved = [...provedOutside];
  const premisesOf = (instance: InstanceItem, one: Wanted): readonly Predicate[] => {
    if (provedOutside.some((other) => isSame(one, other))) return [];
    if (unknownsOf([one.type]).length > 0) proved.push(one);
    return instance.premises();
  };
  return [
    ...own.flatMap((one) => reduce(module, one, premisesOf)),
    ...[...nested].flatMap(([inner, some]) => reduceByScope(module, some, inner, proved)),
  ];
}

export function inSolverOrder(
  wanted: readonly Wanted[],
  scope: Givens | null,
  open: ReadonlySet<Type>,
): Wanted[] {
  const { own, nested } = partition(wanted, scope);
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

/**
 * Constraints from different scopes keep their order whatever happens. So the order of a context
 * is in doubt only if two of its constraints come from one scope, and that scope has a constraint
 * on a late type. One that has lost its variables has left no trace, and might have been anywhere.
 */
export function isOrderSure(
  context: readonly Predicate[],
  left: readonly Wanted[],
  late: readonly LateType[],
): boolean {
  const homes = context.map((one) => left.findLast((other) => isSame(one, other))?.givens);
  const shared = new Set(homes.filter((home, index) => homes.indexOf(home) < index));
  return [...shared].every((scope) => {
    const own = left.filter(({ givens }) => givens === scope);
    const constrained = new Set(variablesOf(own.map(({ type }) => type)));
    return late.every(({ type, except }) => {
      const variables = variablesOf([type]);
      const isApart = variables.length > 0 && !variables.some((one) => constrained.has(one));
      return except === scope || isApart;
    });
  });
}
