/** A lazy program with type classes, under the strategies other than its own. */
import type { StrategyName } from '../api';
import type { NamedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { translateLazyByErasure } from './lazy-erasure';
import { translateLazyBySpecialising } from './lazy-specialised';
import type { Translation } from './translation';

export function translateLazy(
  program: NamedProgram,
  strategy: StrategyName,
  options: StrategyOptions,
): Translation {
  if (strategy === 'dictionary') throw new Error('internal error: this is its own strategy');
  return strategy === 'erasure'
    ? translateLazyByErasure(program, options)
    : translateLazyBySpecialising(program, strategy, options);
}
