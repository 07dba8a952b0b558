/** How many bodies does each function have, if instantiations of the same sizes share one? */
import type { InstanceNode, MonoAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { code, listOf, LITERAL_RULE, paragraph, rustcRules } from '../../kit/prose';
import { readType } from '../../kit/read-types';
import { byTag, SHARE_RULE, TALLY, tallyInput, type Tally } from '../../kit/tally';
import { instancesOf } from '../../kit/trace';
import type { Type } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType, Reasons } from '../../question-type';
import { bodiesOf } from '../../trials';
import { levelOfInstantiations } from './effort';
import { explain } from './explain';
import { generate } from './generate';
import { keyedIn, misfitAmong } from '../../kit/sizes/keys';
import { subjectSchema, type Plan, type SolvedSizes, type Subject } from './model';
import { subjectsIn } from './pasted';
import { BELIEFS, Sizes } from '../../kit/sizes/layouts';

export const sizeSharing: QuestionType<'rust', Subject, Plan, Tally> = {
  id: 'size-sharing',
  title: 'Share by size',
  summary: 'Count the bodies that remain when type arguments of one size share their code.',
  topic: 'code-sharing',
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  generate,
  subjectsIn,
  measure,
  trialsFor: ({ functions }) => [{ strategy: 'size', functions, isCounted: false }],
  solve,
  isFair,
  misconceive,
  justify,
  present,
  explain,
  ...TALLY,
};

function argumentsOf({ bindings }: InstanceNode): Type[] {
  return bindings.map(({ type }) => readType(type));
}

function measure({ graph }: MonoAnalysis, { functions }: Subject): Level | null {
  return levelOfInstantiations(
    functions.flatMap((name) => instancesOf(graph, name)).map(argumentsOf),
  );
}

function solve({ trials }: Evidence<'rust'>, { functions }: Subject): Tally | null {
  return trials?.size ? functions.map((name) => bodiesOf(trials.size, name).length) : null;
}

/** The strategy aligns a field of a parameter's type by its size alone, so it may pad more than rustc. */
function isFair({ analysis, subject, plan, trials }: SolvedSizes): boolean {
  const keyed = subject.functions.flatMap((name) => keyedIn(analysis.graph, trials, name));
  return plan !== null && !misfitAmong(keyed, (type) => new Sizes(plan).of(readType(type)));
}

function misconceive({ analysis: { graph }, subject, plan }: SolvedSizes): Mistake<Tally>[] {
  const instances = subject.functions.map((name) => instancesOf(graph, name));
  if (!plan) {
    return [{ misconception: 'body-per-type', answer: instances.map((all) => all.length) }];
  }
  const lists = instances.map((all) => all.map(argumentsOf));
  return BELIEFS.map((belief) => ({
    misconception: belief,
    answer: lists.map((own) => new Sizes(plan, belief).countBodies(own)),
  }));
}

function justify({ analysis: { graph }, subject, trials }: SolvedSizes): Reasons {
  return byTag(
    subject.functions.map((name) => {
      const keys = keyedIn(graph, trials, name)
        .map(({ sizes }) => sizes)
        .sort(([left = 0], [right = 0]) => left - right)
        .map((sizes) => (sizes.length === 1 ? sizes.join() : `(${sizes.join(', ')})`));
      const distinct = [...new Set(keys)];
      return `${code(name)} is compiled for the ${distinct.length === 1 ? 'size' : 'sizes'} ${listOf(distinct)}`;
    }),
  );
}

function present({ functions }: Subject): Prompt {
  return {
    blocks: [
      paragraph(
        'Suppose that a compiler shares generic code by size: it makes one body of a function for each',
        'list of the sizes of its type arguments. How many bodies does each function have?',
      ),
      rustcRules(
        'Start from those instances, and key each by what `size_of` gives for its type arguments on x86-64.',
        LITERAL_RULE,
        SHARE_RULE,
      ),
    ],
    input: tallyInput(functions.map((name) => `Bodies of ${code(name)}`)),
  };
}
