import type { StrategyName } from '../api';
import { Diagnostic } from '../diagnostics/diagnostic';
import type { NamedProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import type { Translation } from './translation';

export function translateLazy(
  _: NamedProgram,
  strategy: StrategyName,
  __: StrategyOptions,
): Translation {
  throw new Diagnostic('unsupported', `the \`${strategy}\` strategy for this language`, null);
}
