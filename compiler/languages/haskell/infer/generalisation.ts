/** What becomes of the unknowns that are left: they are quantified, or defaulted. */
import type { Type, TypeVariable } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { cached, reachable } from '../../../support';
import { DOUBLE, INTEGER } from '../entities/built-in';
import type { ClassItem } from '../entities/classes';
import type { Module } from '../entities/module';
import { hasVariableHead } from '../entities/types';
import type { Predicate } from '../entities/variable';
import { showPredicate } from '../report/naming';
import { minimal, prove, reduce, type Givens, type Wanted } from './entailment';
import { inSolverOrder, reduceByScope } from './solver-order';
import { levelOf, rigid, Unknown, unknownsOf, variablesOf } from './unification';

export interface Generalised {
  readonly variables: readonly TypeVariable[];
  readonly context: readonly Predicate[];
  /** What is left to the bindings further out. */
  readonly deferred: readonly Wanted[];
  /** The context with its repeats, and what it implies. */
  readonly quantified: readonly Wanted[];
}

/**
 * `level` is that of the place where the bindings stand. Under the monomorphism restriction nothing
 * that is constrained is quantified, so its later uses decide its type.
 */
export function generalise(
  module: Module,
  level: number,
  types: readonly Type[],
  wanted: readonly Wanted[],
  isRestricted: boolean,
  scope: Givens,
  open: ReadonlySet<Type>,
): Generalised {
  scope.isBeingInferred = true;
  const reduced = reduceByScope(module, wanted, scope);
  scope.isBeingInferred = false;
  const left = inSolverOrder(reduced, scope, open);
  const constrained = new Set(isRestricted ? unknownsOf(left.map(({ type }) => type)) : []);
  const own = new Set<TypeVariable>(
    unknownsOf(types).filter((one) => one.level > level && !constrained.has(one)),
  );
  const isQuantified = ({ type }: Wanted): boolean => {
    const variables = variablesOf([type]);
    const isInner = (one: TypeVariable): boolean =>
      !(one instanceof Unknown) && levelOf(one) > level;
    return variables.some((one) => own.has(one)) && !variables.some(isInner);
  };
  const [quantified, deferred] = [
    left.filter(isQuantified),
    left.filter((one) => !isQuantified(one)),
  ];

  const variables = [...own]
    .filter((one) => one instanceof Unknown)
    .map((unknown, index) => {
      const name =
        String.fromCharCode(97 + (index % 26)) + "'".repeat(level + Math.floor(index / 26));
      return (unknown.solution = rigid(name, level + 1));
    });
  for (const unknown of unknownsOf([...types, ...left.map(({ type }) => type)])) {
    unknown.level = Math.min(unknown.level, level);
  }
  const flexible =
    !module.has('FlexibleContexts') && quantified.find(({ type }) => !hasVariableHead(type));
  if (flexible) {
    invalid(
      flexible.span,
      `inferring \`${showPredicate(flexible)}\` needs the extension \`FlexibleContexts\``,
    );
  }
  return { variables, context: minimal(quantified), deferred, quantified };
}

function isNumeric(owner: ClassItem): boolean {
  const above = reachable([owner], (one) => one.supers().map((predicate) => predicate.class));
  return [...above].some(({ name, module }) => name === 'Num' && module.isLibrary);
}

/** An unknown with only standard classes, a numeric one among them, becomes `Integer` or `Double`. */
export function solveTheRest(module: Module, wanted: readonly Wanted[]): void {
  const left = wanted.flatMap((one) => reduce(module, one));
  const byUnknown = new Map<Unknown, Wanted[]>();
  for (const one of left) {
    for (const unknown of unknownsOf([one.type])) cached(byUnknown, unknown, () => []).push(one);
  }

  for (const [unknown, group] of byUnknown) {
    const isStandard = group.every((one) => one.type === unknown && one.class.module.isLibrary);
    const fits = (type: Type & { head: string }): boolean =>
      group.every((one) => module.instancesOf(one.class, type.head).length > 0);
    const choice =
      isStandard && group.some((one) => isNumeric(one.class)) && [INTEGER, DOUBLE].find(fits);
    const culprit = group.find((one) => !one.class.module.isLibrary) ?? group[0];
    if (!choice && culprit) {
      invalid(
        culprit.span,
        `ambiguous type variable: nothing says which instance of \`${showPredicate(culprit)}\` is meant`,
      );
    }
    unknown.solution = choice || null;
  }
  for (const one of left) prove(module, one);
}
