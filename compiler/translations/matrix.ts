/** Which translation takes each kind of Core through each strategy. */
import type { StrategyName } from '../api';
import type { CheckedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { BY_FUNCTION, BY_REFERENCE, BY_SIZE } from '../strategies/sharing/policies';
import { translateBoxed } from './boxed';
import { translateBoxedObjects } from './boxed-objects';
import { translateByDictionaries } from './dictionary';
import { translateByErasure } from './erasure';
import { translateLazy } from './lazy';
import { translateByMono } from './mono';
import { translateAsClr, translateBySpecialising } from './specialised';
import type { HomeTranslation, Translation } from './translation';

const POLICIES = { mono: null, clr: BY_REFERENCE, size: BY_SIZE, dictionary: BY_FUNCTION };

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
      return translateAsClr(program, { strategy: 'clr', policy: POLICIES.clr }, options);
  }
}

export function translateAbroad(
  program: CheckedProgram,
  strategy: StrategyName,
  options: StrategyOptions,
): Translation {
  if (program.strategy === 'dictionary') return translateLazy(program, strategy, options);
  if (strategy === 'erasure' || strategy === 'dictionary') {
    if (program.strategy === 'mono') return translateBoxed(program, strategy, options);
    if (strategy === 'erasure' || program.strategy === 'clr') {
      return translateBoxedObjects(program, strategy, options);
    }
  }
  return translateBySpecialising(program, { strategy, policy: POLICIES[strategy] }, options);
}
