/** The Java front end: syntax, symbols, validation, and bodies checked into Core. */
import type { Program } from '../../core/declarations';
import type { Method } from '../../core/objects';
import { objectArray, sameType, UNIT } from '../../core/types';
import { lazy } from '../../support';
import { loadGrammarNow } from '../../syntax/grammar';
import type { ErasureProgram, Language } from '../language';
import { after, arrayOf, invoke } from './check/build';
import { staticRoutine } from './check/initialisation';
import { mayPolluteHeap } from './flow/pollution';
import { analyzeErasure } from './report/analysis';
import { nameInstance, symbolName } from './report/signatures';
import { objectRuntimeOf } from './runtime';
import { Library } from './symbols/library';
import { showType } from './symbols/naming';
import { JavaUnit } from './symbols/unit';
import { readUnit } from './syntax/declarations';
import { JAVA_GRAMMAR, Reader } from './syntax/reader';
import { validate } from './validate/classes';

export function loadJava(): Language {
  const parse = loadGrammarNow(JAVA_GRAMMAR);
  const library = new Library(parse);
  const objects = objectRuntimeOf(library);

  return {
    check(source): ErasureProgram {
      const unit = new JavaUnit(library, readUnit(new Reader(parse, false), source), false);
      validate(unit);
      const entry = entryOf(unit);
      const core: Program = {
        data: [],
        functions: [],
        classes: unit.classes(),
        objects,
        keepsTypePromises: lazy(() => !mayPolluteHeap(unit.classes())),
        roots: entry ? [entry] : [],
        entry,
        recursionLimit: Infinity,
        indexFault: null,
        faultHeading: () => '',
        instancesOf: () => [],
      };
      return {
        strategy: 'erasure',
        core,
        nameOf: nameInstance,
        printType: showType,
        symbolOf: symbolName,
        analyze: (erased) => analyzeErasure(unit, erased),
      };
    },
  };
}

/** Of several classes with a `main`, the public one runs; or else `Main`; or else the first. */
function entryOf(unit: JavaUnit): Method | null {
  const strings = objectArray(unit.library.type('String'));
  const mains = unit
    .classes()
    .flatMap((owner) => owner.methodsNamed('main'))
    .filter((method) => {
      const {
        parameters: [only, ...others],
        result,
      } = method.header();
      const isApt = only !== undefined && others.length === 0 && sameType(only, strings);
      return isApt && result === UNIT && method.form === 'static' && method.access === 'public';
    });
  const main =
    mains.find(({ owner }) => !owner.outer && owner.access === 'public') ??
    mains.find(({ owner }) => owner.name === 'Main') ??
    mains[0];
  if (!main) return null;
  const { span } = main;
  const ensure = main.owner.initialisation().ensure;
  const call = invoke(main, [arrayOf(strings, [], span)], span, span);
  const start = after(ensure ? [invoke(ensure, [], span, span)] : [], call);
  return staticRoutine(main.owner, '<start>', 'derived', () => start);
}
