/** Writes a plan as a program and, if a type is asked for, its probe. */
import type { DictionaryAnalysis } from '@specimen/compiler';
import { bindingNamed, givensIn, settingOf } from '../../kit/haskell/analysis';
import type { Declarations } from '../../kit/haskell/declarations';
import { dictionaryOf, type Proof } from '../../kit/haskell/entailment';
import { haskellProgram, signature } from '../../kit/haskell/source';
import { showTerm, variablesIn, type Constraint } from '../../kit/haskell/types';
import { unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Lines } from '../../kit/source';
import { named, substitute, type Type } from '../../kit/types';
import type { OpenDraft } from '../../question-type';
import { PROBE, proofIn, siteIn, type Subject } from './model';

/** Each operator, with a name for the function that uses it. */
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

export interface Plan {
  readonly declarations: Declarations;
  readonly context: readonly Constraint[];
  /** What the function's call needs. */
  readonly used: Constraint;
  /** Of the constraint that the question is about. */
  readonly proof: Proof;
}

export function draftOf(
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
