/** Which translation takes each kind of Core through each strategy. */
import type { StrategyName } from '../api';
import { Diagnostic } from '../diagnostics/diagnostic';
import type { CheckedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { translateByDictionaries } from './dictionary';
import { translateByErasure } from './erasure';
import { translateLazy } from './lazy';
import { translateByMono } from './mono';
import type { HomeTranslation, Translation } from './translation';
import { translateBoxed } from './boxed';

export function translateAtHome(
  program: CheckedProgram,
  options: StrategyOptions,
): HomeTranslation {
  switch (program.strategy) {
    case 'mono':
      return translateByMono(program, options);
    case 'erasure':
      return translateByErasure(program, options);
    case 'dictionary':
      return translateByDictionaries(program, options);
    case 'clr':
      throw new Diagnostic('unsupported', 'the `clr` strategy', null);
  }
}

export function translateAbroad(
  program: CheckedProgram,
  strategy: StrategyName,
  options: StrategyOptions,
): Translation {
  if (program.strategy === 'dictionary') return translateLazy(program, strategy, options);
  if (program.strategy === 'mono' && (strategy === 'erasure' || strategy === 'dictionary')) {
    return translateBoxed(program, strategy, options);
  }
  throw new Diagnostic('unsupported', `the \`${strategy}\` strategy for this language`, null);
}
