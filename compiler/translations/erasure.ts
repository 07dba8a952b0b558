import { printErasedClass } from '../core/print';
import type { ErasureProgram } from '../languages/language';
import type { StrategyOptions } from '../strategies/compilation';
import { erasedMethodsOf } from '../strategies/erasure/bridges';
import { erase } from '../strategies/erasure/erasure';
import type { Translation } from './translation';

export function translateByErasure(program: ErasureProgram, options: StrategyOptions): Translation {
  const erased = erase(program.core, options);
  return {
    analyze: () => program.analyze(erased),
    print(): string {
      const classes = program.core.classes.map((one) =>
        printErasedClass(one, erasedMethodsOf(one)),
      );
      return `${classes.join('\n\n')}\n`;
    },
    link: (kind) => erased.link((method) => program.nameOf(method), kind),
  };
}
