/** A proof as a tree to draw, and each of its steps in words. */
import type { Binding, DictionaryAnalysis } from '@specimen/compiler';
import type { Tree } from '../../presentation';
import { at, unique } from '../lists';
import { code, listOf, sentences } from '../prose';
import { dictionaryOf, nodesOf, type Proof } from './entailment';
import { isSameTerm, showConstraint, showTerm, STRING } from './types';

const ORDINALS = ['first', 'second', 'third'];

export function treeOf(proof: Proof): Tree {
  const nodes = nodesOf(proof);
  return {
    dictionary: showDictionary(proof),
    nodes: nodes.map((node) => ({
      constraint: showConstraint(node.constraint),
      rule: node.rule,
      name: node.name,
      premises: node.premises.map((premise) => nodes.indexOf(premise)),
    })),
  };
}

export function showDictionary(proof: Proof): string {
  return showTerm(dictionaryOf(proof));
}

export function needed({ constraint }: Proof): string {
  return code(showConstraint(constraint));
}

/** Where the instance, the class or the binding's context is written, unless in the library. */
export function linesBehind(proof: Proof, analysis: DictionaryAnalysis, within: Binding): number[] {
  if (proof.rule === 'given') return [within.firstLine];
  const declaration =
    proof.rule === 'instance'
      ? analysis.instances.find(({ name }) => name === proof.name)
      : analysis.classes.find(({ name }) => name === at(proof.premises, 0).constraint.class);
  return declaration?.line ? [declaration.line] : [];
}

/** Why the last step of the proof holds, and what it leaves to prove. */
export function reasonFor(proof: Proof, analysis: DictionaryAnalysis, within: Binding): string {
  const { rule, name, premises, constraint } = proof;
  if (rule === 'given') {
    return `${needed(proof)} is in the context of ${code(within.name)}, so it is the parameter ${code(name)}.`;
  }
  if (rule === 'superclass') {
    const below = at(premises, 0);
    const place = Number.parseInt(name.slice(2));
    const ordinal = ORDINALS[place - 1] ?? `${place}th`;
    return `${code(constraint.class)} is the ${ordinal} superclass of ${code(below.constraint.class)}, so ${code(name)} selects ${needed(proof)} from the dictionary for ${needed(below)}.`;
  }
  return sentences(
    isSameTerm(constraint.type, STRING) && '`String` is `[Char]`, so it is a list.',
    `${needed(proof)} comes from ${originOf(name, analysis)}, ${code(name)},`,
    premises.length === 0
      ? 'which has no context.'
      : `whose context asks for ${listOf(premises.map(needed))}${unique(premises.map(needed)).length > 1 ? ', in that order' : ''}.`,
  );
}

export function originOf(instance: string, { instances }: DictionaryAnalysis): string {
  const { line, isDerived } = at(
    instances.filter(({ name }) => name === instance),
    0,
  );
  if (line === null) return 'the library’s instance';
  return `the instance ${isDerived ? 'derived ' : ''}on line ${line}`;
}
