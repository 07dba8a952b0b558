/**
 * Monomorphization: one body for each list of type arguments. A body knows all its types, so its
 * values are unboxed and its calls direct. It needs only what a piece of evidence proves, not the
 * proof, because a closed constraint has just one.
 */
import { ClosedWorld, type Target } from '../core/closed-world';
import type { Program } from '../core/declarations';
import { verifyBody } from '../core/verify';
import type * as lir from '../lir/lir';
import { BodyCache } from './body-cache';
import { Layouts } from './layout';
import { link, type Linkable } from './link';
import { lowerBody, type LoweredBody } from './lowering/expressions';
import { Worklist, type Collection, type Instance, type Use } from './worklist';

export interface Lowered {
  readonly world: ClosedWorld;
  readonly roots: readonly Instance[];
  readonly collection: Collection;
  link(instances: readonly Instance[], nameOf: (instance: Instance) => string): lir.Module;
}

const preludeBodies = new BodyCache();

export function monomorphize(program: Program, options: { readonly verify: boolean }): Lowered {
  const world = new ClosedWorld(program);
  const unit = { program, world, layouts: new Layouts(world) };
  const worklist = new Worklist((target) => world.keyOf(target.typeArgs));
  const intern = world.closer(new Map());
  const lowered = new Map<Instance, Linkable>();

  function lower(target: Target): LoweredBody {
    if (options.verify) verifyBody(target, world);
    return lowerBody(target, unit);
  }

  function usesOf(caller: Instance): Use[] {
    const key = caller.function.origin === 'prelude' ? world.portableKeyOf(caller.typeArgs) : null;
    const body =
      key === null ? lower(caller) : preludeBodies.get(caller.function, key, () => lower(caller));
    const uses = body.calls.map(({ call, target, reach }): Use | null => {
      if (reach === 'unreachable') return null;
      const callee = worklist.request({
        function: target.function,
        typeArgs: target.typeArgs.map(intern),
      });
      return { caller, callee, call, emitted: reach === 'emitted' };
    });
    lowered.set(caller, {
      body,
      isShared: key !== null,
      callees: uses.map((use) => use && use.callee),
    });
    return uses.filter((use) => use !== null);
  }

  const roots = program.roots.map((root) => worklist.request({ function: root, typeArgs: [] }));
  return {
    world,
    roots,
    collection: worklist.collect(roots, program.recursionLimit, usesOf),
    link: (instances, nameOf) => link(instances, lowered, program.entry, nameOf),
  };
}
