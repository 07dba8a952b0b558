/**
 * The program has one function that makes one overloaded call, and the instances that this needs. A
 * question that asks for a type plans a second constraint, which the program never uses.
 */
import type { DictionaryAnalysis } from '@specimen/compiler';
import { givensIn, bindingNamed, LIBRARY_CLASSES, settingOf } from '../../kit/haskell/analysis';
import { contextOf } from '../../kit/haskell/contexts';
import { Declarations } from '../../kit/haskell/declarations';
import { effortOf } from '../../kit/haskell/effort';
import { dictionaryOf, nodesOf, prove, typeOf, type Proof } from '../../kit/haskell/entailment';
import { haskellProgram, signature } from '../../kit/haskell/source';
import { showTerm, variablesIn, type Constraint } from '../../kit/haskell/types';
import { VOCABULARIES } from '../../kit/haskell/vocabularies';
import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Lines } from '../../kit/source';
import { named, substitute, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { OpenDraft } from '../../question-type';
import { mistakesOn } from './misconceive';
import { PROBE, proofIn, siteIn, type Subject } from './model';

export const EFFORT: Bands = { 1: [3, 5], 2: [7, 11], 3: [13, 19] };

const TRAPS: Readonly<Record<Subject['asks'], Record<Level, readonly MisconceptionId[]>>> = {
  dictionary: {
    1: ['instance-per-type', 'instance-per-type', 'synonym-has-instance'],
    2: ['context-is-own-class', 'context-in-type-order', 'element-dictionary-serves'],
    3: ['superclass-is-parameter'],
  },
  type: {
    1: ['nesting-reversed'],
    2: ['context-in-type-order', 'nesting-reversed'],
    3: ['context-in-type-order', 'nesting-reversed'],
  },
};

/** Planning again is cheaper than starting again, and keeps the traps and directions in proportion. */
const PLANS_PER_DRAFT = 200;
const COMPARISONS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  Eq: [
    ['==', 'same'],
    ['/=', 'differs'],
  ],
  Ord: [
    ['<', 'precedes'],
    ['>=', 'reaches'],
  ],
};

interface Plan {
  readonly declarations: Declarations;
  readonly context: readonly Constraint[];
  /** What the function's call needs. */
  readonly used: Constraint;
  /** Of the constraint that the question is about. */
  readonly proof: Proof;
}

export function generate(random: Random, level: Level): OpenDraft<'haskell', Subject, null> | null {
  const asks = random.chance(0.35) ? 'type' : 'dictionary';
  const trap = random.pick(TRAPS[asks][level]);
  for (let plans = 0; plans < PLANS_PER_DRAFT; plans++) {
    const plan = planOf(random, level, asks);
    const { proof, declarations, context } = plan;
    const setting = declarations.setting(context);
    if (levelOf(effortOf(proof, setting), EFFORT) !== level) continue;
    if (asks === 'type' && !typeOf(setting, dictionaryOf(proof))) continue;
    if (level === 3 && !nodesOf(proof).some(({ rule }) => rule === 'superclass')) continue;
    if (!mistakesOn(proof, setting, asks).some((one) => one.misconception === trap)) continue;
    if (!usesItsContext(plan)) continue;
    return { ...draftOf(random, plan, asks), plan: null, targets: [trap] };
  }
  return null;
}

function planOf(random: Random, level: Level, asks: Subject['asks']): Plan {
  const vocabulary = random.pick(VOCABULARIES);
  const declarations = new Declarations(random, vocabulary, {
    oddness: 0.55,
    hasDiamonds: false,
    areSigned: true,
  });
  const own = vocabulary.plain[0].name;
  const owner = random.pick(
    level === 1 ? LIBRARY_CLASSES : [own, own, own, ...LIBRARY_CLASSES.slice(level === 2 ? 2 : 0)],
  );
  const pools = {
    1: [],
    2: [owner, owner, 'Show'],
    3: [...vocabulary.refined.map(({ name }) => name), 'Ord'],
  };
  const variables = random.pick(level === 3 ? [['a'], ['a', 'b']] : [[], [], ['a']]);
  const context = contextOf(random, declarations, variables, pools[level]);
  const wanted = (depth: number): Constraint => ({
    class: owner,
    type: declarations.typeIn([owner], depth, context),
  });
  const asked = wanted(random.between(2, level === 3 ? 4 : 3));
  const used = asks === 'type' ? wanted(random.between(1, 2)) : asked;
  return { declarations, context, used, proof: prove(declarations.setting(context), asked) };
}

/** Each constraint is needed, and a type that is asked for is not in plain sight. */
function usesItsContext({ declarations, context, used, proof }: Plan): boolean {
  const setting = declarations.setting(context);
  const names = nodesOf(prove(setting, used)).map(({ name }) => name);
  const isInSight =
    used !== proof.constraint && showTerm(used.type).includes(showTerm(proof.constraint.type));
  return !isInSight && setting.givens.every(({ name }) => names.includes(name));
}

function draftOf(
  random: Random,
  { declarations, context, used, proof }: Plan,
  asks: Subject['asks'],
): Pick<OpenDraft<'haskell', Subject, null>, 'source' | 'probes' | 'subjectIn'> {
  const { sample, functions, parameters } = declarations.vocabulary;
  const method = declarations.methodOf(used.class);
  const [operator, comparing] = random.pick(COMPARISONS[used.class] ?? [['', '']]);
  const binding = method ? random.pick(functions) : comparing;
  const [left, right] = parameters[0];
  const definition = (name: string, before: readonly string[], type: Type): Lines => {
    const head = [name, ...before.map(() => '_')].join(' ');
    const written = showTerm(type);
    return method
      ? [
          signature(name, context, [...before, written, 'String']),
          `${head} value = ${method} value`,
        ]
      : [
          signature(name, context, [...before, written, written, 'Bool']),
          `${head} ${left} ${right} = ${left} ${operator} ${right}`,
        ];
  };

  const variables = unique(context.map(({ type }) => type.name));
  const ground = substitute(used.type, declarations.groundTypes(variablesIn(used.type), context));
  const value = (): Type => declarations.valueOf(ground);
  const constant = [signature(sample, [], [showTerm(ground)]), `${sample} = ${showTerm(value())}`];
  const call = named(binding, named(sample), ...(method ? [] : [value()]));
  const source = haskellProgram(
    [...declarations.items(), definition(binding, [], used.type), constant],
    [showTerm(named(method ? 'putStrLn' : 'print', call))],
  );
  const probe = {
    line: source.split('\n').length + 1,
    source: [source, ...definition(PROBE, variables, proof.constraint.type), ''].join('\n'),
  };
  return {
    source,
    probes: asks === 'type' ? [probe] : [],
    subjectIn(analysis: DictionaryAnalysis): Subject {
      const givens = givensIn(bindingNamed(analysis, binding));
      const setting = settingOf(analysis, givens, [proof.constraint.type]);
      if (asks === 'type') {
        return { asks, binding, setting, class: used.class, dictionary: dictionaryOf(proof) };
      }
      const { callee, excerpt } = siteIn(analysis, binding);
      const { constraint } = proofIn(analysis, binding);
      return { asks, binding, setting, callee, line: excerpt.line, constraint };
    },
  };
}
