/**
 * What a generic call brings into the inference of the call that it is an argument of.
 *
 * Only the unknowns that its result leads to are *kept*. An unknown is a *twin* of a kept one if each
 * bounds the other and their other bounds are the same. It is not kept, and takes the other's
 * solution. The rest are solved afterwards, on their own.
 */
import { sameType, type Type, type TypeVariable } from '../core/types';
import { BOUND_KINDS, OPPOSITE, type Inference, type Solution } from './inference';
import type { BoundKind } from './relations';

export interface Pruned {
  readonly kept: Inference;
  /** Extends a solution of the kept unknowns to all. */
  complete(solution: Solution): Solution;
}

export function prune(inference: Inference, result: Type): Pruned {
  if (inference.hasCaptures) return { kept: inference, complete: (solution) => solution };
  const kept = new Set<TypeVariable>();
  const twins = new Map<TypeVariable, TypeVariable>();

  function visit(type: Type): void {
    if (type.kind !== 'variable') return type.args.forEach(visit);
    if (!inference.has(type) || kept.has(type)) return;
    kept.add(type);
    for (const kind of BOUND_KINDS) {
      for (const bound of inference.boundsOf(type)[kind]) {
        const isUnknown = bound.kind === 'variable' && inference.has(bound);
        if (isUnknown && areTwins(inference, type, kind, bound)) twins.set(bound, type);
        else visit(bound);
      }
    }
  }
  visit(result);

  return {
    kept: inference.copy(kept),
    complete(solution): Solution {
      const given = new Map([...twins].map(([twin, other]) => [twin, solution(other)]));
      for (const unknown of kept) given.set(unknown, solution(unknown));
      const own = inference.solve(given) ?? solution;
      return (type) => solution(own(type));
    },
  };
}

function areTwins(
  inference: Inference,
  unknown: TypeVariable,
  relation: BoundKind,
  other: TypeVariable,
): boolean {
  const [lists, others] = [inference.boundsOf(unknown), inference.boundsOf(other)];
  return BOUND_KINDS.every((kind) => {
    const own = lists[kind].filter((bound) => kind !== relation || bound !== other);
    const theirs = others[kind].filter((bound) => kind !== OPPOSITE[relation] || bound !== unknown);
    return own.length === theirs.length && own.every((a) => theirs.some((b) => sameType(a, b)));
  });
}
