import type { Binding, DictionaryAnalysis } from '@specimen/compiler';
import { bindingNamed, translationOf } from '../../kit/haskell/analysis';
import { nodesOf, type Proof } from '../../kit/haskell/entailment';
import {
  linesBehind,
  needed,
  originOf,
  reasonFor,
  showDictionary,
  treeOf,
} from '../../kit/haskell/proof-tree';
import { showTerm } from '../../kit/haskell/types';
import { at, unique } from '../../kit/lists';
import { code, listOf, note, paragraph } from '../../kit/prose';
import type { Explanation, Step } from '../../presentation';
import { proofAsked, type SolvedDfun } from './model';

export function explain({ analysis, subject }: SolvedDfun): Explanation {
  const proof = proofAsked(analysis, subject);
  const binding = bindingNamed(analysis, subject.binding);
  const nodes = nodesOf(proof);
  const isForward = subject.asks === 'dictionary';
  const order = isForward ? nodes : premisesFirst(proof);
  const shown = (step: Step, current: Proof | null, waiting: readonly Proof[]): Step => ({
    ...step,
    proof: {
      tree: 0,
      current: current && nodes.indexOf(current),
      waiting: waiting.map((node) => nodes.indexOf(node)),
    },
  });

  const opening = isForward
    ? note(
        'From a constraint to its dictionary',
        [subject.line],
        paragraph(
          `${code(subject.callee)} needs ${needed(proof)}. Work from the outside in.`,
          'A type constructor picks an instance, whose context leaves smaller constraints to prove.',
          'A constraint on a type variable comes from the function’s own parameters.',
        ),
      )
    : note(
        'From a dictionary to its type',
        [],
        paragraph(
          'Work from the inside out. A dictionary with no arguments is for a known type.',
          'Each argument of an instance meets one constraint of its context, and so settles one variable of its type.',
        ),
      );
  const steps = order.map((node, index) => {
    const lines = linesBehind(node, analysis, binding);
    const step = isForward
      ? note(`Prove ${needed(node)}`, lines, paragraph(reasonFor(node, analysis, binding)))
      : note(
          `Read ${code(showDictionary(node))}`,
          lines,
          paragraph(readingOf(node, analysis, binding)),
        );
    return shown(step, node, order.slice(index + 1));
  });
  const closing = note(
    isForward ? 'The whole dictionary' : 'The whole type',
    isForward ? [subject.line] : unique(steps.flatMap(({ lines }) => lines)),
    paragraph(
      isForward
        ? 'The dictionary is the tree’s names, each applied to those below it.'
        : `The top of the tree is ${needed(proof)}.`,
    ),
    { kind: 'verbatim', text: isForward ? showDictionary(proof) : showTerm(proof.constraint.type) },
  );
  return {
    graph: null,
    translation: translationOf(analysis),
    trees: [treeOf(proof)],
    steps: [shown(opening, null, nodes), ...steps, shown(closing, null, [])],
  };
}

function premisesFirst(proof: Proof): Proof[] {
  return [...proof.premises.flatMap(premisesFirst), proof];
}

function readingOf(proof: Proof, analysis: DictionaryAnalysis, within: Binding): string {
  const { rule, name, premises } = proof;
  if (rule !== 'instance') return reasonFor(proof, analysis, within);
  const source = `${code(name)} is ${originOf(name, analysis)}`;
  if (premises.length === 0) return `${source}, for ${needed(proof)}.`;
  const { context } = at(
    analysis.instances.filter((instance) => instance.name === name),
    0,
  );
  const met = context.map(
    (one, index) => `${code(`${one.class} ${one.type}`)} by ${needed(at(premises, index))}`,
  );
  return `${source}. Its ${met.length > 1 ? 'arguments meet' : 'argument meets'} ${listOf(met)}, so it gives ${needed(proof)}.`;
}
