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
 */
import type { Target } from '../core/closed-world';
import type { FunctionDeclaration } from '../core/declarations';
import type { ExpressionOf } from '../core/expressions';
import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';
import { cached, reachable } from '../support';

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

    for (const root of roots) {
      if (!done.has(root)) enter(root, null);
      for (let top = path.at(-1); top; top = path.at(-1)) {
        const use = top.waiting.pop();
        if (!use) {
          onPath.set(top.instance.function, occurrences(top.instance) - 1);
          path.pop();
        } else if (!done.has(use.callee)) {
          if (occurrences(use.callee) > recursionLimit) {
            return { kind: 'runaway', path: [...path.flatMap(({ via }) => via ?? []), use] };
          }
          enter(use.callee, use);
        }
      }
    }
    return { kind: 'finite', instances: [...reachable(roots, emittedCallees)] };
  }
}

export function emittedCallees(instance: Instance): Instance[] {
  return instance.uses.filter((use) => use.emitted).map((use) => use.callee);
}
