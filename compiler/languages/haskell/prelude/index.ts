import type { Source } from '../../../diagnostics/source';
import { cached } from '../../../support';
import base from './base.json';
import Basics from './Basics.hs?raw';
import Characters from './Characters.hs?raw';
import Comparison from './Comparison.hs?raw';
import DataList from './DataList.hs?raw';
import Enumerations from './Enumerations.hs?raw';
import Floats from './Floats.hs?raw';
import Folds from './Folds.hs?raw';
import Integers from './Integers.hs?raw';
import Lists from './Lists.hs?raw';
import Machine from './Machine.hs?raw';
import Monads from './Monads.hs?raw';
import Monoids from './Monoids.hs?raw';
import Numbers from './Numbers.hs?raw';
import Output from './Output.hs?raw';
import Ratio from './Ratio.hs?raw';
import Rounding from './Rounding.hs?raw';
import Show from './Show.hs?raw';
import { TUPLES } from './tuples';
import Unit from './Unit.hs?raw';
import Wide from './Wide.hs?raw';

const TEXTS = {
  Basics,
  Characters,
  Comparison,
  DataList,
  Enumerations,
  Floats,
  Folds,
  Integers,
  Lists,
  Machine,
  Monads,
  Monoids,
  Numbers,
  Output,
  Ratio,
  Rounding,
  Show,
  Tuples: TUPLES,
  Unit,
  Wide,
};

export const LIBRARY_SOURCES: readonly Source[] = Object.entries(TEXTS).map(([name, text]) => ({
  name: `${name}.hs`,
  text,
}));

/** All that the real module exports, whether or not the prelude has it. */
export interface ModuleExports {
  /** Functions, methods, fields and constructors. An operator has no brackets. */
  readonly values: readonly string[];
  /** Each type and class, with the members that are exported with it. */
  readonly types: ReadonlyMap<string, readonly string[]>;
}

// scripts/record-haskell-library.ts writes these. Each list is a string of words, and
// semicolons separate the types.
const MODULES = new Map<string, { values: string; types: string }>(Object.entries(base.modules));
const LEFT_OUT_INSTANCES = new Map<string, string>(Object.entries(base.leftOutInstances));

const decodedModules = new Map<string, ModuleExports>();

/** `null` for a module that is not offered. */
export function exportsOf(module: string): ModuleExports | null {
  const recorded = MODULES.get(module);
  if (!recorded) return null;
  return cached(decodedModules, module, () => ({
    values: recorded.values.split(' '),
    types: new Map(
      recorded.types
        .split('; ')
        .filter(Boolean)
        .map((entry) => entry.split(' '))
        .map(([name = '', ...members]) => [name, members]),
    ),
  }));
}

/** Whether base has this instance and the prelude does not. A type is named as in a dictionary function. */
export function isLeftOutInstance(className: string, typeName: string): boolean {
  return LEFT_OUT_INSTANCES.get(className)?.split(' ').includes(typeName) ?? false;
}
