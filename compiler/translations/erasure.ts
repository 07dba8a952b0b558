import { printErasedClass } from '../core/print';
import { paragraphs } from '../core/print-lines';
import type { ErasureProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { erasedMethodsOf } from '../strategies/erasure/bridges';
import { erase } from '../strategies/erasure/erasure';
import { compiledBody, type HomeTranslation } from './translation';

export function translateByErasure(
  program: ErasureProgram,
  options: StrategyOptions,
): HomeTranslation {
  const erased = erase(program.core, options);
  return {
    analyze: () => program.analyze(erased),
    bodies: () =>
      program.core.classes
        .flatMap(erasedMethodsOf)
        .filter((method) => method.origin === 'program' && method.body() !== null)
        .map((method) => {
          const name = program.nameOf({ function: method, typeArgs: [] });
          return compiledBody(method, { ...name, label: program.symbolOf(method) });
        }),
    print: () =>
      paragraphs(program.core.classes.map((one) => printErasedClass(one, erasedMethodsOf(one)))),
    link: (kind) => erased.link((method) => program.symbolOf(method), kind),
  };
}
