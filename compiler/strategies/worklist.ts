/**
 * Collects instances.
 *
 * An *instance* is one body to be compiled. A *use* is a call in one instance that needs another.
 * A use is *emitted* if the call gets machine code, and merely *mentioned* if it sits behind a
 * guard that was decided during compilation.
 *
 * Starting from the roots, each new instance is lowered, which reveals its uses. Whether that ends
 * is undecidable once calls dispatch on types, so the search goes depth first and gives up when its
 * path holds too many instances of one function. Depth first matters: a function that calls itself
 * at two larger types would fill any memory long before a breadth-first search got that deep.
 *
 * Mentioned uses are followed too, since they can run away, but only what emitted uses reach is
 * kept.
 *
 * Lowering a hundred turns of a runaway would cost far more than the rest of a short program. So once
 * a function has been on the path a few times, a *scout* goes ahead. It lowers nothing: from each
 * instance it makes the call that the path last made from that function, at the new types. These are
 * all real uses, so if it reaches the limit, the search would have. If it comes to an instance that is
 * done, or to another function, the search goes on as before.
 */
import type { Target } from '../core/closed-world';
import type { FunctionDeclaration } from '../core/declarations';
import type { ExpressionOf } from '../core/expressions';
import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';
import { at, cached, reachable } from '../support';

export interface Instance extends Target {
  uses: readonly Use[];
}

export interface Use {
  readonly caller: Instance;
  readonly callee: Instance;
  readonly call: Pick<ExpressionOf<'call'>, 'callee' | 'typeArgs' | 'span'>;
  readonly emitted: boolean;
}

export type Collection =
  /** In breadth-first order from the roots. */
  | { readonly kind: 'finite'; readonly instances: readonly Instance[] }
  /** The uses that lead from a root to the instance at which the search gave up. */
  | { readonly kind: 'runaway'; readonly path: readonly Use[] };

/** What a call that is written in a function needs in one instance of that function. */
export type Resolver = (caller: Instance, call: Use['call']) => Instance;

/** By then, the path has been once round any cycle that passes through the function. */
const SCOUTING_DEPTH = 3;

export class Worklist {
  private readonly byFunction = new Map<FunctionDeclaration, Map<string, Instance>>();
  private count = 0;

  /** Targets of one function share an instance when `keyOf` gives them the same key. */
  constructor(private readonly keyOf: (target: Target) => string) {}

  request(target: Target): Instance {
    const known = cached(this.byFunction, target.function, () => new Map<string, Instance>());
    return cached(known, this.keyOf(target), () => {
      if (this.count === LIMITS.instances) {
        const limit = LIMITS.instances.toLocaleString('en');
        pastLimit(null, `this program needs more than the limit of ${limit} instances`);
      }
      this.count++;
      return { function: target.function, typeArgs: target.typeArgs, uses: [] };
    });
  }

  collect(
    roots: readonly Instance[],
    recursionLimit: number,
    lower: (instance: Instance) => readonly Use[],
    resolve?: Resolver,
  ): Collection {
    const done = new Set<Instance>();
    const onPath = new Map<FunctionDeclaration, number>();
    const path: { via: Use | null; instance: Instance; waiting: Use[] }[] = [];
    const occurrences = (instance: Instance): number => onPath.get(instance.function) ?? 0;

    const enter = (instance: Instance, via: Use | null): void => {
      done.add(instance);
      onPath.set(instance.function, occurrences(instance) + 1);
      instance.uses = lower(instance);
      path.push({ via, instance, waiting: instance.uses.toReversed() });
    };

    const runawayBy = (use: Use): Use[] | null => {
      const depth = occurrences(use.callee);
      const isScouting = resolve && depth === SCOUTING_DEPTH && recursionLimit < Infinity;
      if (depth <= recursionLimit && !isScouting) return null;
      const uses = [...path.flatMap(({ via }) => via ?? []), use];
      if (!isScouting || depth > recursionLimit) return uses;
      return scout(uses, { resolve, done, onPath: new Map(onPath), recursionLimit });
    };

    for (const root of roots) {
      if (!done.has(root)) enter(root, null);
      for (let top = path.at(-1); top; top = path.at(-1)) {
        const use = top.waiting.pop();
        if (!use) {
          onPath.set(top.instance.function, occurrences(top.instance) - 1);
          path.pop();
        } else if (!done.has(use.callee)) {
          const runaway = runawayBy(use);
          if (runaway) return { kind: 'runaway', path: runaway };
          enter(use.callee, use);
        }
      }
    }
    return { kind: 'finite', instances: [...reachable(roots, emittedCallees)] };
  }
}

interface Terrain {
  readonly resolve: Resolver;
  readonly done: ReadonlySet<Instance>;
  /** The scout's own copy. */
  readonly onPath: Map<FunctionDeclaration, number>;
  readonly recursionLimit: number;
}

/** Gives the path as far as the limit, or `null` if the scout does not get there. */
function scout(path: Use[], { resolve, done, onPath, recursionLimit }: Terrain): Use[] | null {
  const lastUses = new Map(path.map((use) => [use.caller.function, use]));
  const visited = new Set<Instance>();
  let caller = at(path, path.length - 1).callee;
  while (!done.has(caller) && !visited.has(caller)) {
    const occurrences = onPath.get(caller.function) ?? 0;
    if (occurrences > recursionLimit) return path;
    const last = lastUses.get(caller.function);
    if (!last) break;
    onPath.set(caller.function, occurrences + 1);
    visited.add(caller);
    const callee = resolve(caller, last.call);
    path.push({ caller, callee, call: last.call, emitted: last.emitted });
    caller = callee;
  }
  return null;
}

export function emittedCallees(instance: Instance): Instance[] {
  return instance.uses.filter((use) => use.emitted).map((use) => use.callee);
}
