/** The dictionary that someone would write for a proof who holds one misconception. */
import type { MisconceptionId } from '../../misconceptions';
import { at } from '../lists';
import { named, namesIn, type Type } from '../types';
import {
  dictionaryOf,
  instanceNamed,
  nodesOf,
  type InstanceRule,
  type Proof,
  type Setting,
} from './entailment';
import { isSameTerm, isVariable, STRING, variablesIn, type Dictionary } from './types';

/** Gives `null` where the belief changes nothing at this step. `below` writes a premise. */
type Rewrite = (
  proof: Proof,
  below: (premise: Proof) => Dictionary,
  setting: Setting,
) => Dictionary | null;

const REWRITES = {
  'superclass-is-parameter': ({ rule, constraint }) =>
    rule === 'superclass' ? named(`$d${constraint.class}`) : null,

  'subclass-dictionary-serves': ({ rule, premises }, below) =>
    rule === 'superclass' ? below(at(premises, 0)) : null,

  'context-in-type-order': ({ name, premises }, below, setting) => {
    const instance = instanceNamed(setting, name);
    return instance ? named(name, ...inTypeOrder(instance, premises).map(below)) : null;
  },

  'context-is-own-class': (proof, _, setting) =>
    proof.rule === 'instance' ? throughout(proof, proof.constraint.type, setting) : null,

  'synonym-has-instance': ({ constraint }) =>
    isSameTerm(constraint.type, STRING) ? named(`$f${constraint.class}String`) : null,

  'element-dictionary-serves': (proof, below) => {
    const inner = nodesOf(proof).find(({ rule }) => rule !== 'instance');
    return inner && inner !== proof ? below(inner) : null;
  },

  'instance-takes-nothing': ({ rule, name }) => (rule === 'instance' ? named(name) : null),

  'instance-per-type': ({ rule, constraint }) =>
    rule === 'instance' && variablesIn(constraint.type).length === 0
      ? named(`$f${constraint.class}${namesIn(constraint.type).join('')}`)
      : null,
} as const satisfies Partial<Record<MisconceptionId, Rewrite>>;

export type DictionaryBelief = keyof typeof REWRITES;

export function believed(belief: DictionaryBelief, proof: Proof, setting: Setting): Dictionary {
  const below = (premise: Proof): Dictionary => believed(belief, premise, setting);
  const rewrite: Rewrite = REWRITES[belief];
  return rewrite(proof, below, setting) ?? named(proof.name, ...proof.premises.map(below));
}

/** One item for each constraint of the context, sorted by where its variable stands in the head. */
function inTypeOrder<Item>({ head, context }: InstanceRule, items: readonly Item[]): Item[] {
  const variables = namesIn(head.type);
  return context
    .map(({ type }, index) => ({ place: variables.indexOf(type.name), item: at(items, index) }))
    .sort((left, right) => left.place - right.place)
    .map(({ item }) => item);
}

/** Asks for the proof's own class at every argument of the type. */
function throughout(proof: Proof, type: Type, setting: Setting): Dictionary {
  const owner = proof.constraint.class;
  if (!isVariable(type.name)) {
    return named(`$f${owner}${type.name}`, ...type.args.map((a) => throughout(proof, a, setting)));
  }
  const held = nodesOf(proof).find(
    ({ constraint }) => constraint.class === owner && isSameTerm(constraint.type, type),
  );
  return held ? dictionaryOf(held) : named(`$d${owner}`);
}

/** Whether the context is anything but the instance's own class, once for each variable in order. */
export function hasOddContext({ head, context }: InstanceRule): boolean {
  const plain = head.type.args.map(({ name }) => `${head.class} ${name}`);
  return context.map((one) => `${one.class} ${one.type.name}`).join() !== plain.join();
}
