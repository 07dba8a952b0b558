import { believed, type DictionaryBelief } from '../../kit/haskell/beliefs';
import {
  dictionaryOf,
  instanceNamed,
  type Proof,
  type Setting,
} from '../../kit/haskell/entailment';
import { isSameTerm } from '../../kit/haskell/types';
import { named, type Type } from '../../kit/types';
import type { Mistake } from '../../question-type';
import type { Answer, Subject } from './model';

/** The more specific come first, since they explain an answer that two of them share. */
const BELIEFS: readonly DictionaryBelief[] = [
  'superclass-is-parameter',
  'subclass-dictionary-serves',
  'context-in-type-order',
  'context-is-own-class',
  'synonym-has-instance',
  'element-dictionary-serves',
  'instance-takes-nothing',
  'instance-per-type',
];

/** Only those that differ from the right answer. */
export function mistakesOn(
  proof: Proof,
  setting: Setting,
  kind: Subject['asks'],
): Mistake<Answer>[] {
  const { type } = proof.constraint;
  const right = kind === 'type' ? type : dictionaryOf(proof);
  const terms =
    kind === 'type'
      ? ([
          ['context-in-type-order', readInOrder(proof, setting)],
          ['nesting-reversed', insideOut(type)],
        ] as const)
      : BELIEFS.map((belief) => [belief, believed(belief, proof, setting)] as const);
  return terms
    .filter(([, term]) => !isSameTerm(term, right))
    .map(([misconception, term]) => ({ misconception, answer: { kind, term } }));
}

/** Takes an instance's dictionaries for its type's arguments, one by one. */
function readInOrder({ name, premises, constraint }: Proof, setting: Setting): Type {
  const { type } = constraint;
  if (!instanceNamed(setting, name)) return type;
  const args = premises.slice(0, type.args.length).map((one) => readInOrder(one, setting));
  return named(type.name, ...args);
}

/** Reverses each run of constructors that take one argument. */
function insideOut(type: Type, outer: readonly string[] = []): Type {
  const [only, second] = type.args;
  if (only && !second) return insideOut(only, [...outer, type.name]);
  const core = named(type.name, ...type.args.map((arg) => insideOut(arg)));
  return outer.reduce((inner, name) => named(name, inner), core);
}
