/**
 * Dictionary passing: one body for each function, whatever its type arguments. Every value is one
 * word, and what generic code must know of a type comes in as a record of functions.
 *
 * Three passes go from Core to Core before the lowering: `passing.ts` turns evidence into values,
 * `words/closures.ts` lifts nested functions, and `words/represent.ts` makes each value a word.
 */
import type { FunctionDeclaration, Program } from '../../core/declarations';
import { verifyGenericBody } from '../../core/verify';
import type * as lir from '../../lir/lir';
import { lazy } from '../../support';
import { Compilation, type StrategyOptions } from '../compilation';
import { PLAIN_WORDS } from '../words/words';
import { Passing } from './passing';
import { printPassed } from './print/program';
import { methodsOf } from './records';

export interface Passed {
  /** The program's own classes, instances and bindings, with their dictionaries. */
  print(): string;
  /** Has all the program's own code, and what that needs of the prelude. */
  link(options: { readonly counting: boolean }): lir.Module;
}

export function passDictionaries(program: Program, options: StrategyOptions): Passed {
  const passing = new Passing(program);
  const compilation = new Compilation(program, null, options);
  const entry = program.entry && PLAIN_WORDS.starting(passing.functionFor(program.entry));

  const instances = lazy(() => {
    if (options.verify) {
      for (const source of sourcesIn(program)) verifyGenericBody(source, compilation.world);
    }
    const roots = [
      ...ownCode(program, passing).map((one) => PLAIN_WORDS.functionFor(one)),
      ...(entry ? [entry] : []),
    ];
    return compilation.collectErased(roots);
  });

  return {
    print: () => printPassed(program, passing),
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

function defaultsIn(program: Program): FunctionDeclaration[] {
  return (program.typeClasses ?? []).flatMap(methodsOf).filter((method) => method.body());
}

function sourcesIn(program: Program): FunctionDeclaration[] {
  const methods = (program.instances ?? []).flatMap((instance) =>
    methodsOf(instance.head.class).flatMap((method) => instance.method(method) ?? []),
  );
  return [...program.functions, ...defaultsIn(program), ...methods];
}

/** A derived instance is left out, and gets code only if something uses it. */
function ownCode(program: Program, passing: Passing): FunctionDeclaration[] {
  const ofInstances = (program.instances ?? []).flatMap((instance) => {
    if (instance.isDerived) return [];
    return [
      ...(instance.context.length > 0 ? [passing.builderOf(instance)] : []),
      ...methodsOf(instance.head.class)
        .filter((one) => instance.method(one))
        .map((one) => passing.methodIn(instance, one)),
    ];
  });
  const functions = [...program.functions, ...defaultsIn(program)];
  return [...functions.map((one) => passing.functionFor(one)), ...ofInstances];
}
