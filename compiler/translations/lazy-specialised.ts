/** A lazy program under `mono`, `clr` or `size`. */
import type { LinkedLine } from '../api-lab';
import type { Target } from '../core/closed-world';
import type { FunctionDeclaration } from '../core/declarations';
import type { ExpressionOf } from '../core/expressions';
import { linesOf, paragraphs } from '../core/print-lines';
import { someSubterm, substitute, substitution, type Type } from '../core/types';
import type { NamedProgram } from '../languages/language';
import type { Compilation, StrategyOptions } from '../strategies/compilation';
import type { Specialised } from '../strategies/specialise';
import { inGenericWords, type GenericWords } from '../strategies/words/generic';
import { ownerOf } from '../strategies/words/lifted';
import { WORD_POLICIES } from '../strategies/words/policies';
import { symbolOf } from '../strategies/words/written';
import type { Instance } from '../strategies/worklist';
import { cached, present } from '../support';
import { listFunction, THUNKS_LEGEND } from './lazy-listing';
import { translateBySpecialising } from './specialised';
import type { Translation } from './translation';

const SHARING_LEGEND = [
  '-- A shared body also takes the dictionary of its instantiation. dict[f @t] is loaded from that:',
  '-- the code of f at t, or the dictionary that its shared body needs.',
];

export function translateLazyBySpecialising(
  source: NamedProgram,
  strategy: keyof typeof WORD_POLICIES,
  options: StrategyOptions,
): Translation {
  const policy = WORD_POLICIES[strategy];
  const words = inGenericWords(source.core, policy !== null);
  const program: NamedProgram = {
    core: words.core,
    nameOf: (target) => ({
      ...source.nameOf(target),
      function: symbolOf(ownerOf(words.sourceOf(target.function))),
    }),
    printType: (type) => source.printType(type),
    isWritten: (declaration) => words.written.has(declaration),
  };
  const translation = translateBySpecialising(program, { strategy, policy }, options);
  const { result } = translation;
  if (result.kind === 'runaway') return translation;

  const legend = [...(policy ? SHARING_LEGEND : []), THUNKS_LEGEND].join('\n');
  return {
    ...translation,
    print: () => paragraphs([linesOf(legend), ...listBodies(program, words, result)]),
  };
}

/** In the order of the source. */
function listBodies(
  program: NamedProgram,
  words: GenericWords,
  result: Specialised,
): LinkedLine[][] {
  const { compilation } = result;
  const sharers = new Map<Instance, string[]>();
  for (const instance of result.instances.filter((one) => words.written.has(one.function))) {
    const labels = cached(sharers, compilation.codeFor(instance), () => []);
    if (compilation.codeFor(instance) !== instance) labels.push(program.nameOf(instance).label);
  }
  return [...sharers]
    .sort(([one], [other]) => one.function.span.start - other.function.span.start)
    .map(([body, labels]) => [
      ...labels.map((label) => ({ text: `-- the body of ${label}`, sourceLine: null })),
      ...listBody(body, program, words, compilation),
    ]);
}

function listBody(
  body: Instance,
  program: NamedProgram,
  words: GenericWords,
  { world }: Compilation,
): LinkedLine[] {
  const declaration = present(words.written.get(body.function), 'written function');
  const bindings = substitution(declaration.signature().typeParameters, body.typeArgs);
  const has = (types: readonly Type[], kind: Type['kind']): boolean =>
    types.some((type) => someSubterm(type, (part) => part.kind === kind));
  const labelOf = (target: Target): string => program.nameOf(target).label;

  function nameOf(call: ExpressionOf<'call'>, caller: FunctionDeclaration): string {
    const { callee } = call;
    const written = words.typeArgsOf(call, caller);
    const typeArgs = written.map((type) => substitute(type, bindings));
    // Such a function of the library is copied too, but its type arguments would only be clutter.
    if (isPlain(callee)) return callee.name;
    if (has(typeArgs, 'variable')) return labelOf({ function: callee, typeArgs });
    if (has(typeArgs, 'standIn')) {
      return `dict[${labelOf({ function: callee, typeArgs: written })}]`;
    }
    return labelOf(
      world.targetOf(words.functionFor(callee), typeArgs.map(world.closer(new Map()))),
    );
  }

  return listFunction(labelOf(body), declaration, {
    type: (type) => substitute(type, bindings),
    call: (node, caller) =>
      node.kind === 'call' ? { of: node, name: nameOf(node, caller) } : null,
  });
}

function isPlain(callee: FunctionDeclaration): boolean {
  return callee.origin === 'prelude' && callee.signature().constraints.length === 0;
}
