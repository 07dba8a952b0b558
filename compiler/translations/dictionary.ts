import { linesOf } from '../core/print-lines';
import type { DictionaryProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { passDictionaries } from '../strategies/dictionary/dictionary';
import { lazy } from '../support';
import { oneBodyEach } from './lazy-bodies';
import type { HomeTranslation } from './translation';

export function translateByDictionaries(
  program: DictionaryProgram,
  options: StrategyOptions,
): HomeTranslation {
  const passed = lazy(() => passDictionaries(program.core, options));
  return {
    analyze: () => program.analyze(),
    bodies: () => oneBodyEach(program),
    print: () => linesOf(passed().print()),
    link: (kind) => passed().link(kind),
  };
}
