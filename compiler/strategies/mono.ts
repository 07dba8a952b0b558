/**
 * Monomorphization: one body for each list of type arguments. A body knows all its types, so its
 * values are unboxed and its calls direct. It needs only what a piece of evidence proves, not the
 * proof, because a closed constraint has just one.
 */
import type { ClosedWorld } from '../core/closed-world';
import type { Program } from '../core/declarations';
import type * as lir from '../lir/lir';
import { Compilation, type StrategyOptions } from './compilation';
import type { Collection, Instance } from './worklist';

export interface Lowered {
  readonly world: ClosedWorld;
  readonly roots: readonly Instance[];
  readonly collection: Collection;
  link(instances: readonly Instance[], nameOf: (instance: Instance) => string): lir.Module;
}

export function monomorphize(program: Program, options: StrategyOptions): Lowered {
  const compilation = new Compilation(program, null, options);
  const roots = program.roots.map((root) => compilation.instanceOf(root));
  return {
    world: compilation.world,
    roots,
    collection: compilation.collect(roots),
    link: (instances, nameOf) =>
      compilation.link(instances, {
        entry: program.entry,
        isCounting: false,
        symbolOf: (instance) => ({
          name: nameOf(instance),
          origin: instance.function.origin === 'program' ? 'program' : 'prelude',
        }),
      }),
  };
}
