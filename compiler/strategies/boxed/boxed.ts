/**
 * Dictionary passing and erasure, for a language whose values are unboxed at home. Each function gets
 * one body, so every value that generic code can meet must look alike: it is one word, and so is each
 * field and element, which is called a *slot*.
 *
 *     values/     how each kind of value is a word, and what works on any of them
 *     bodies/     the translation of a body, from Core to the Core of words
 *     evidence/   dictionaries, and the numbers that generic code must be told
 *     erasure/    what takes the place of dictionaries in the functions that a program writes
 */
import type { LinkedLine } from '../../api-lab';
import type { FunctionDeclaration, Program } from '../../core/declarations';
import type * as lir from '../../lir/lir';
import { lazy } from '../../support';
import { Compilation, type StrategyOptions } from '../compilation';
import { listingOf } from './listing';
import { Unit, type Naming } from './unit';

export interface Boxed {
  /** Those that the program writes, in order. */
  functions(): FunctionDeclaration[];
  print(): LinkedLine[];
  link(options: { readonly counting: boolean }): lir.Module;
}

export function box(
  program: Program,
  strategy: 'dictionary' | 'erasure',
  nameOf: Naming,
  options: StrategyOptions,
): Boxed {
  const unit = new Unit(program, nameOf, strategy);
  const compilation = new Compilation(program, null, options);
  const entry = program.entry && unit.functionFor(program.entry);

  const instances = lazy(() => {
    const written = program.functions
      .filter((one) => one.origin === 'program' && !one.isConstant && one.body())
      .map((one) => unit.functionFor(one));
    return compilation.collectErased([...(entry ? [entry] : []), ...written]);
  });
  const linked = (): FunctionDeclaration[] => instances().map((instance) => instance.function);

  return {
    functions: () =>
      linked()
        .flatMap((one) => unit.sources.get(one) ?? [])
        .filter(({ isConstant }) => !isConstant)
        .sort((one, other) => one.span.start - other.span.start),
    print: () => listingOf(unit, linked()),
    link: ({ counting }) =>
      compilation.link(instances(), {
        entry,
        isCounting: counting,
        symbolOf: ({ function: { name, origin } }) => ({
          name,
          origin: origin === 'program' ? origin : 'prelude',
        }),
      }),
  };
}
