import type { StrategyName } from '../api';
import { Diagnostic } from '../diagnostics/diagnostic';
import type { NamedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { translateLazyByErasure } from './lazy-erasure';
import type { Translation } from './translation';

export function translateLazy(
  program: NamedProgram,
  strategy: StrategyName,
  options: StrategyOptions,
): Translation {
  if (strategy === 'erasure') return translateLazyByErasure(program, options);
  throw new Diagnostic('unsupported', `the \`${strategy}\` strategy for this language`, null);
}
