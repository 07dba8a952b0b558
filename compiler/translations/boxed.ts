import type { FunctionDeclaration } from '../core/declarations';
import type { InstanceName, NamedProgram } from '../languages/language';
import { box } from '../strategies/boxed/boxed';
import type { StrategyOptions } from '../strategies/compilation';
import { compiledBody, type Translation } from './translation';

export function translateBoxed(
  program: NamedProgram,
  strategy: 'erasure' | 'dictionary',
  options: StrategyOptions,
): Translation {
  const genericName = (source: FunctionDeclaration): InstanceName => ({
    ...program.nameOf({ function: source, typeArgs: source.signature().typeParameters }),
    arguments: null,
  });
  const boxed = box(program.core, strategy, (source) => genericName(source).label, options);
  return {
    bodies: () => boxed.functions().map((source) => compiledBody(source, genericName(source))),
    print: () => boxed.print(),
    link: (kind) => boxed.link(kind),
  };
}
