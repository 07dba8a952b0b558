/**
 * Erasure: one body for each method, whatever its type arguments. A value of a variable's type is a
 * reference, so generic code needs nothing but the class that each object carries. Casts make up
 * for the types that were dropped, and bridges for the signatures.
 */
import type { FunctionDeclaration, Program } from '../../core/declarations';
import type { Expression } from '../../core/expressions';
import { isMethod, type Method } from '../../core/objects';
import type * as lir from '../../lir/lir';
import { lazy, present } from '../../support';
import { Compilation, type StrategyOptions } from '../compilation';
import { erasedMethodsOf } from './bridges';
import { eraseMethod } from './erase';
import { erasedObjects } from './objects';

export interface Erased {
  /** The `cast`, `boxing` and `invoke` nodes that get code, each after those among its operands. */
  sitesOf(erased: Method): readonly Expression[];
  /** Has all the program's methods and bridges, and what they need of the prelude. */
  link(nameOf: (erased: Method) => string, options: { readonly counting: boolean }): lir.Module;
}

export function erase(program: Program, options: StrategyOptions): Erased {
  const runtime = present(program.objects, 'objects');
  const compilation = new Compilation(program, erasedObjects(runtime), options);
  const erased = (declaration: FunctionDeclaration): Method =>
    eraseMethod(present(isMethod(declaration) ? declaration : null, 'method'));

  const instances = lazy(() => {
    const methods = [...program.classes.flatMap(erasedMethodsOf), ...program.roots.map(erased)];
    const roots = methods.filter((method) => method.body() !== null);
    const collection = compilation.collect(roots.map((method) => compilation.instanceOf(method)));
    return present(collection.kind === 'finite' ? collection.instances : null, 'end to erasure');
  });

  return {
    sitesOf(method): readonly Expression[] {
      if (method.body() === null) return [];
      return compilation.bodyOf(compilation.instanceOf(method)).sites;
    },
    link: (nameOf, { counting }) =>
      compilation.link(instances(), {
        entry: program.entry && erased(program.entry),
        isCounting: counting,
        symbolOf(instance) {
          const method = erased(instance.function);
          const origin = runtime.isProgramMethod(method) ? 'program' : 'prelude';
          return { name: nameOf(method), origin };
        },
      }),
  };
}
