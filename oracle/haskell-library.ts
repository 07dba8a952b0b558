/** Our Haskell library as our compiler sees it, base as GHC sees it, and what ours lacks. */
import { join } from 'node:path';
import { z } from 'zod';
import { ClassItem } from '../compiler/languages/haskell/entities/classes';
import { headName } from '../compiler/languages/haskell/entities/instance-names';
import type { Module } from '../compiler/languages/haskell/entities/module';
import { readLibrary } from '../compiler/languages/haskell/haskell';
import { showPredicate, showScheme } from '../compiler/languages/haskell/report/naming';
import { HASKELL_GRAMMAR } from '../compiler/languages/haskell/syntax/reader';
import { loadGrammar } from '../compiler/syntax/grammar';
import { outputOf } from './tools';

const DESCRIBER = join(import.meta.dirname, 'haskell-library-describer.hs');
const MODULES = `Prelude Control.Applicative Control.Monad Data.Bool Data.Char Data.Either
  Data.Foldable Data.Function Data.Functor Data.Functor.Identity Data.List Data.Maybe Data.Monoid
  Data.Ord Data.Ratio Data.Semigroup Data.Traversable Data.Tuple`.split(/\s+/);
const FIXITY_WORDS = { left: 'infixl', right: 'infixr', none: 'infix' };

export const RECORD_FILE = join(
  import.meta.dirname,
  '../compiler/languages/haskell/prelude/base.json',
);

const lineSchema = z.tuple([
  z.enum(['values', 'type', 'value', 'class', 'instance']),
  z.string(),
  z.string(),
]);

type Facts = ReadonlyMap<string, string>;

export interface Library {
  /** The fixity and the type, by name. */
  readonly value: Facts;
  /** The superclasses and the methods, by name. */
  readonly class: Facts;
  /** The dictionary function's name and type, by `Class Type`. */
  readonly instance: Facts;
}

export interface Base extends Library {
  /** Those that are exported, by module. */
  readonly values: Facts;
  /** The members that are exported with each, by `Module Type`. */
  readonly type: Facts;
}

export async function describeBase(): Promise<Base> {
  const folder = (await outputOf('ghc', ['--print-libdir'])).trim();
  const command = `:main ${JSON.stringify([folder, ...MODULES])}`;
  const flags = ['-v0', '-ignore-dot-ghci', '-package-env=-', '-package', 'ghc'];
  const output = await outputOf('ghc', [...flags, DESCRIBER, '-e', command]);
  const lines = output
    .split('\n')
    .filter(Boolean)
    .map((line) => lineSchema.parse(line.split('\t')));
  const facts = (wanted: string): Facts =>
    new Map(lines.filter(([kind]) => kind === wanted).map(([, key, text]) => [key, text]));
  return {
    values: facts('values'),
    type: facts('type'),
    value: facts('value'),
    class: facts('class'),
    instance: facts('instance'),
  };
}

export async function loadPrelude(): Promise<Module> {
  return readLibrary(await loadGrammar(HASKELL_GRAMMAR));
}

/** In the describer's words. */
export function describePrelude(prelude: Module): Library {
  const values = [...prelude.values].map(([name, value]) => {
    const { side, level } = prelude.ownFixity(name);
    return [name, `${FIXITY_WORDS[side]} ${level} ${showScheme(value.scheme())}`] as const;
  });
  const classes = [...prelude.types.values()]
    .filter((item) => item instanceof ClassItem)
    .map((item) => {
      const supers = item.supers().map((above) => above.class.name);
      const methods = [...item.members].map(([name, method]) =>
        method.default ? `${name} (default)` : name,
      );
      return [item.name, [...supers, ...methods].join(' ')] as const;
    });
  const instances = prelude.instances().map((one) => {
    const { class: owner, type } = one.predicate;
    const premises = one.premises().map(showPredicate).join(', ');
    const context = one.premises().length > 1 ? `(${premises})` : premises;
    const text = `${one.name()} ${context}${context && ' => '}${showPredicate(one.predicate)}`;
    return [`${owner.name} ${headName(type)}`, text] as const;
  });
  return { value: new Map(values), class: new Map(classes), instance: new Map(instances) };
}

/** The text of the record. Each list in it is a string of words. */
export function recordOf(base: Base, ours: Library): string {
  const modules = [...base.values].map(([module, values]) => {
    const types = [...base.type]
      .filter(([key]) => key.startsWith(`${module} `))
      .map(([key, members]) => `${key.slice(module.length + 1)} ${members}`.trim());
    return [
      module,
      { values: values.split(' ').sort().join(' '), types: types.sort().join('; ') },
    ] as const;
  });
  const leftOutInstances = [...ours.class.keys()].sort().map((name) => {
    const types = [...base.instance.keys()]
      .filter((key) => key.startsWith(`${name} `) && !ours.instance.has(key))
      .map((key) => key.slice(name.length + 1));
    return [name, types.sort().join(' ')] as const;
  });
  const record = {
    modules: Object.fromEntries(modules),
    leftOutInstances: Object.fromEntries(leftOutInstances),
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}
