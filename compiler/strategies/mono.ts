/**
 * Monomorphization: one body for each list of type arguments. A body knows all its types, so its
 * values are unboxed and its calls direct. It needs only what a piece of evidence proves, not the
 * proof, because a closed constraint has just one.
 */
import { ClosedWorld } from '../core/closed-world';
import type { Program } from '../core/declarations';
import { verifyBody } from '../core/verify';
import { pastLimit } from '../diagnostics/diagnostic';
import type * as lir from '../lir/lir';
import { present } from '../support';
import { Layouts, TOO_LARGE } from './layout';
import type { Code } from './lowering/builder';
import { lowerInstance } from './lowering/expressions';
import { DataSection } from './lowering/static-data';
import { Worklist, type Collection, type Instance } from './worklist';

export interface Lowered {
  readonly world: ClosedWorld;
  readonly roots: readonly Instance[];
  readonly collection: Collection;
  /** Only for a finite collection. */
  link(nameOf: (instance: Instance) => string): lir.Module;
}

export function monomorphize(program: Program, options: { readonly verify: boolean }): Lowered {
  const world = new ClosedWorld(program);
  const worklist = new Worklist((target) => world.keyOf(target.typeArgs));
  const shared = { program, world, worklist, layouts: new Layouts(world), data: new DataSection() };
  const code = new Map<Instance, Code>();
  const sizes = new Map<Instance, number>();

  const roots = program.roots.map((root) => worklist.request({ function: root, typeArgs: [] }));
  const collection = worklist.collect(roots, program.recursionLimit, (instance) => {
    if (options.verify) verifyBody(instance, world);
    const lowered = lowerInstance(instance, shared);
    code.set(instance, lowered.code);
    sizes.set(instance, lowered.largestValue);
    return lowered.uses;
  });

  function link(nameOf: (instance: Instance) => string): lir.Module {
    const instances = collection.kind === 'finite' ? collection.instances : [];
    const positions = new Map(instances.map((instance, position) => [instance.id, position]));
    const renumber = (instruction: lir.Instruction): lir.Instruction =>
      instruction.kind === 'call'
        ? { ...instruction, callee: present(positions.get(instruction.callee), 'callee') }
        : instruction;

    const functions = instances.map((instance): lir.Function => {
      if (sizes.get(instance) === TOO_LARGE) {
        pastLimit(instance.function.span, 'a value here reaches the size limit of 1 GB');
      }
      const { blocks, ...frame } = present(code.get(instance), 'code');
      return {
        ...frame,
        name: nameOf(instance),
        origin: instance.function.origin === 'program' ? 'program' : 'prelude',
        blocks: blocks.map((block) => ({
          ...block,
          instructions: block.instructions.map(renumber),
        })),
      };
    });
    const entry = instances.findIndex((instance) => instance.function === program.entry);
    return { functions, data: shared.data.items, entry: entry < 0 ? null : entry };
  }

  return { world, roots, collection, link };
}
