import { believed, type DictionaryBelief } from '../../kit/haskell/beliefs';
import {
  dictionaryOf,
  givensOf,
  nodesOf,
  type Given,
  type Proof,
  type Setting,
} from '../../kit/haskell/entailment';
import { showConstraint, type Dictionary } from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import { named } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import { PARAMETERS, type Answer } from './model';
import { write } from './parse';
import type { ProvedCall } from './subject';

type Calls = readonly Omit<ProvedCall, 'line'>[];

/** These leave the parameters as they are. */
const BELIEFS: readonly DictionaryBelief[] = [
  'subclass-dictionary-serves',
  'context-in-type-order',
  'context-is-own-class',
  'synonym-has-instance',
  'element-dictionary-serves',
  'instance-takes-nothing',
];

/** Only those that differ from the right answer. The more specific come first. */
export function mistakesOn(calls: Calls, setting: Setting, binding: string): Mistake<Answer>[] {
  const { givens } = setting;
  const answers: (readonly [MisconceptionId, Answer])[] = [
    ['superclass-is-parameter', withSuperclassParameters(calls, givens)],
    ['parameter-per-variable', withOneParameterEach(calls, givens)],
    ['recursion-keeps-dictionary', withParametersPassedOn(calls, givens, binding)],
    ['context-in-type-order', answerOf(byVariable(givens), calls, dictionaryOf)],
    ...BELIEFS.map(
      (belief) =>
        [belief, answerOf(givens, calls, (one) => believed(belief, one, setting))] as const,
    ),
  ];
  const right = write(answerOf(givens, calls, dictionaryOf));
  return answers
    .filter(([, answer]) => write(answer) !== right)
    .map(([misconception, answer]) => ({ misconception, answer }));
}

function answerOf(
  givens: readonly Given[],
  calls: Calls,
  passed: (proof: Proof) => Dictionary,
): Answer {
  return [
    { tag: PARAMETERS, terms: givens.map(({ name }) => named(name)) },
    ...calls.map(({ tag, proofs }) => ({ tag, terms: proofs.map(passed) })),
  ];
}

function byVariable(givens: readonly Given[]): Given[] {
  return givens.toSorted((a, b) => a.constraint.type.name.localeCompare(b.constraint.type.name));
}

/** Writes each proof with `parameterFor` in place of the parts that no instance supplies. */
function withLeaves(parameterFor: (leaf: Proof) => string): (proof: Proof) => Dictionary {
  const passed = (proof: Proof): Dictionary =>
    proof.rule === 'instance'
      ? named(proof.name, ...proof.premises.map(passed))
      : named(parameterFor(proof));
  return passed;
}

function withSuperclassParameters(calls: Calls, givens: readonly Given[]): Answer {
  const selected = calls
    .flatMap(({ proofs }) => proofs.flatMap(nodesOf))
    .filter(({ rule }) => rule === 'superclass');
  const constraints = new Map(
    [...givens, ...selected].map(({ constraint }) => [showConstraint(constraint), constraint]),
  );
  const all = givensOf([...constraints.values()]);
  const texts = [...constraints.keys()];
  const parameterFor = (leaf: Proof): string =>
    at(all, texts.indexOf(showConstraint(leaf.constraint))).name;
  return answerOf(all, calls, withLeaves(parameterFor));
}

function withOneParameterEach(calls: Calls, givens: readonly Given[]): Answer {
  const firstOn = ({ constraint }: Pick<Given, 'constraint'>): Given =>
    at(
      givens.filter((given) => given.constraint.type.name === constraint.type.name),
      0,
    );
  const kept = givens.filter((given) => firstOn(given) === given);
  if (kept.length === givens.length) return answerOf(givens, calls, dictionaryOf);
  return answerOf(
    kept,
    calls,
    withLeaves((leaf) => firstOn(leaf).name),
  );
}

function withParametersPassedOn(calls: Calls, givens: readonly Given[], binding: string): Answer {
  const own = givens.map((given): Proof => ({ ...given, rule: 'given', premises: [] }));
  const changed = calls.map((call) => (call.callee === binding ? { ...call, proofs: own } : call));
  return answerOf(givens, changed, dictionaryOf);
}
