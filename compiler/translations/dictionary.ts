import type { DictionaryProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { passDictionaries } from '../strategies/dictionary/dictionary';
import { lazy } from '../support';
import type { Translation } from './translation';

export function translateByDictionaries(
  program: DictionaryProgram,
  options: StrategyOptions,
): Translation {
  const passed = lazy(() => passDictionaries(program.core, options));
  return {
    analyze: () => program.analyze(),
    print: () => passed().print(),
    link: (kind) => passed().link(kind),
  };
}
