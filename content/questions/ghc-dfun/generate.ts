/**
 * The program has one function that makes one overloaded call, and the instances that this needs. A
 * question that asks for a type plans a second constraint, which the program never uses.
 */
import { LIBRARY_CLASSES } from '../../kit/haskell/analysis';
import { contextOf } from '../../kit/haskell/contexts';
import { Declarations } from '../../kit/haskell/declarations';
import { effortOf } from '../../kit/haskell/effort';
import { dictionaryOf, nodesOf, prove, typeOf } from '../../kit/haskell/entailment';
import { showTerm, type Constraint } from '../../kit/haskell/types';
import { VOCABULARIES } from '../../kit/haskell/vocabularies';
import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { OpenDraft } from '../../question-type';
import { draftOf, type Plan } from './draft';
import { mistakesOn } from './misconceive';
import type { Subject } from './model';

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
    // In a dump, two parameters of one class differ only in their uniques.
    if (unique(context.map((one) => one.class)).length < context.length) continue;
    const draft = draftOf(random, plan, asks);
    if (asks === 'type' && draft.source.includes(showTerm(proof.constraint.type))) continue;
    return { ...draft, plan: null, targets: [trap] };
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
  const owners = {
    1: LIBRARY_CLASSES,
    2: [own, own, own, 'Show'],
    3: [own, own, own, ...LIBRARY_CLASSES],
  };
  const owner = random.pick(owners[level]);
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

function usesItsContext({ declarations, context, used }: Plan): boolean {
  const setting = declarations.setting(context);
  const names = nodesOf(prove(setting, used)).map(({ name }) => name);
  return setting.givens.every(({ name }) => names.includes(name));
}
