import { linesOf } from '../core/print-lines';
import type { DictionaryProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { passDictionaries } from '../strategies/dictionary/dictionary';
import { lazy } from '../support';
import { compiledBody, type HomeTranslation } from './translation';

export function translateByDictionaries(
  program: DictionaryProgram,
  options: StrategyOptions,
): HomeTranslation {
  const passed = lazy(() => passDictionaries(program.core, options));
  return {
    analyze: () => program.analyze(),
    bodies: () =>
      program.core.functions.map((one) =>
        compiledBody(one, program.nameOf({ function: one, typeArgs: [] })),
      ),
    print: () => linesOf(passed().print()),
    link: (kind) => passed().link(kind),
  };
}
