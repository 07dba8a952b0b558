import type { LinkedLine } from '../api-lab';
import type { FunctionDeclaration } from '../core/declarations';
import { linesOf, paragraphs } from '../core/print-lines';
import { mapArguments, type Type, type TypeVariable } from '../core/types';
import type { NamedProgram } from '../languages/language';
import type { ByClass } from '../strategies/by-class/by-class';
import type { StrategyOptions } from '../strategies/compilation';
import { passDictionaries } from '../strategies/dictionary/dictionary';
import { prefixName, printConstraint } from '../strategies/dictionary/print/notation';
import { eraseToWords } from '../strategies/words/erased';
import { checkReceivers } from '../strategies/words/trial';
import { writtenIn } from '../strategies/words/written';
import { oneBodyEach } from './lazy-bodies';
import { listFunction, THUNKS_LEGEND } from './lazy-listing';
import type { Translation } from './translation';

const LEGEND = [
  '-- virtual.m is an indirect call, through the method table of the class of an argument.',
  '-- The library has a copy of a function for each list of instances in braces. ? is known only by class.',
  THUNKS_LEGEND,
];

const OBJECT: TypeVariable = { kind: 'variable', name: 'Object', maybeUnsized: false };

export function translateLazyByErasure(
  program: NamedProgram,
  options: StrategyOptions,
): Translation {
  const { core } = program;
  const erased = eraseToWords(core, { ...options, printConstraint });
  checkReceivers({
    erased,
    withDictionaries: () => passDictionaries(core, options).link({ counting: false }),
    eraseAgain: (watch) => eraseToWords(core, { ...options, printConstraint, watch }),
  });
  const { byClass } = erased;
  return {
    bodies: () => oneBodyEach(program),
    print: () =>
      paragraphs([
        linesOf(LEGEND.join('\n')),
        ...listTables(byClass),
        ...writtenIn(core).map((source) => listErased(byClass.functionFor(source), byClass)),
      ]),
    link: (kind) => erased.link(kind),
  };
}

function listErased(declaration: FunctionDeclaration, byClass: ByClass): LinkedLine[] {
  return listFunction(declaration.name, declaration, {
    type: erase,
    call(node) {
      const of = byClass.methodCallOf(node);
      return of ? { of, name: `virtual.${prefixName(of.callee.name)}` } : null;
    },
  });
}

function erase(type: Type): Type {
  return type.kind === 'variable' || type.kind === 'application'
    ? OBJECT
    : mapArguments(type, erase);
}

function listTables({ tables, dispatches }: ByClass): LinkedLine[][] {
  return [...tables].map(([owner, row]) => {
    const slots = dispatches.flatMap(({ method }, slot) => {
      const code = row[slot];
      return code ? `  ${slot}: ${prefixName(method.name)} = ${code.name}` : [];
    });
    return linesOf([`${owner.name} {`, ...slots, '}'].join('\n'));
  });
}
