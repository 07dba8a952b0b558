/** The Haskell front end: syntax, entities, validation, and inference, which writes Core. */
import type { Program } from '../../core/declarations';
import { loadGrammarNow, type Parse } from '../../syntax/grammar';
import { at, lazy } from '../../support';
import type { DictionaryProgram, Language } from '../language';
import { checkProgram, type CheckedModule } from './check/program';
import { BUILT_IN_DECLARATIONS } from './entities/built-in';
import { ClassItem } from './entities/classes';
import { DataItem } from './entities/data';
import { Module } from './entities/module';
import { LIBRARY_SOURCES } from './prelude';
import { analyzeDictionaries } from './report/analysis';
import { nameInstance, showTypes } from './report/naming';
import { readModule } from './syntax/module';
import { HASKELL_GRAMMAR } from './syntax/reader';
import { validateDeclarations } from './validate/declarations';

export function loadHaskell(): Language {
  const parse = loadGrammarNow(HASKELL_GRAMMAR);
  const library = lazy(() => readLibrary(parse));
  return {
    prepare: library,
    check(source): DictionaryProgram {
      const module = new Module(readModule(parse, source, false), library(), parse);
      validateDeclarations(module);
      const checked = checkProgram(module);
      return {
        strategy: 'dictionary',
        core: coreOf(checked),
        nameOf: nameInstance,
        printType: (type) => at(showTypes([type]), 0),
        analyze: () => analyzeDictionaries(checked),
      };
    },
  };
}

/** The prelude's files make one module. */
export function readLibrary(parse: Parse): Module {
  const files = LIBRARY_SOURCES.map((source) => readModule(parse, source, true));
  const values = files.map((file) => file.values);
  const syntax = {
    ...at(files, 0),
    types: [...BUILT_IN_DECLARATIONS, ...files.flatMap((file) => file.types)],
    instances: files.flatMap((file) => file.instances),
    primitives: files.flatMap((file) => file.primitives),
    values: {
      bindings: values.flatMap((one) => one.bindings),
      signatures: values.flatMap((one) => one.signatures),
      fixities: values.flatMap((one) => one.fixities),
    },
  };
  return new Module(syntax, null, parse);
}

function coreOf({ module, functions, entry }: CheckedModule): Program {
  const types = [...module.types.values()];
  return {
    data: types.filter((item) => item instanceof DataItem),
    functions,
    classes: [],
    typeClasses: types.filter((item) => item instanceof ClassItem),
    instances: module.instances(),
    objects: null,
    roots: entry ? [entry] : [],
    entry,
    recursionLimit: Infinity,
    indexFault: null,
    faultHeading: () => '',
    instancesOf: (owner, head) => module.instancesOf(owner, head),
  };
}
