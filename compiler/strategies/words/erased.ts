/**
 * Erasure for lazy Core. `by-class/` takes the evidence away, and what is left becomes words in which
 * every value tells its class.
 */
import type { Constraint, FunctionDeclaration, Program } from '../../core/declarations';
import type { Expression } from '../../core/expressions';
import type * as lir from '../../lir/lir';
import { lazy } from '../../support';
import { dispatchByClass, type ByClass } from '../by-class/by-class';
import type { Dispatch, Receiver } from '../by-class/model';
import { Compilation, type StrategyOptions } from '../compilation';
import { classOfType, WITH_CLASSES } from './classes';
import { receiverOf } from './receivers';
import { Words } from './words';
import { writtenIn } from './written';

const WORDS = new Words({ values: WITH_CLASSES, keepsGenerics: false, hasNullaries: true });

export interface ErasedWords {
  readonly byClass: ByClass;
  link(options: { readonly counting: boolean }): lir.Module;
}

export interface ErasureOptions extends StrategyOptions {
  printConstraint(constraint: Constraint): string;
  /** Wraps the code that finds a receiver's class. */
  watch?(finding: Expression, dispatch: Dispatch): Expression;
}

export function eraseToWords(program: Program, options: ErasureOptions): ErasedWords {
  const written = writtenIn(program);
  const own = new Set(program.instances);
  const byClass = dispatchByClass(
    { live: program.entry ? [program.entry] : written, others: written },
    {
      isOwn: (instance) => own.has(instance),
      classOf: classOfType,
      receiverOf: (method) => watched(method, options),
      printConstraint: (constraint) => options.printConstraint(constraint),
    },
  );
  const entry = program.entry && WORDS.starting(byClass.functionFor(program.entry), byClass.setUp);
  const compilation = new Compilation(program, null, options);

  const instances = lazy(() => {
    const bodies = written.map((one) => WORDS.functionFor(byClass.functionFor(one)));
    return compilation.collectErased([...bodies, ...(entry ? [entry] : [])]);
  });

  return {
    byClass,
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

function watched(method: FunctionDeclaration, options: ErasureOptions): Receiver | null {
  const receiver = receiverOf(method);
  return (
    receiver && {
      ...receiver,
      classIn(args, dispatch): Expression {
        const finding = receiver.classIn(args, dispatch);
        return options.watch?.(finding, dispatch) ?? finding;
      },
    }
  );
}
