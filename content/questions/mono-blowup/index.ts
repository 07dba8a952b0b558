/** Count the instances along a chain of calls. */
import type { MonoAnalysis, InstanceNode } from '@specimen/compiler';
import { z } from 'zod';
import type { Evidence } from '../../evidence';
import { at, sum, unique } from '../../kit/lists';
import { instanceRules } from '../../kit/pasted-rust';
import { capitalised, code, listOf, paragraph } from '../../kit/prose';
import { readCount } from '../../kit/read-number';
import { readType } from '../../kit/read-types';
import { countInstances } from '../../kit/trace';
import { namesIn } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Level, Prompt } from '../../presentation';
import type { Grade, Key, Mistake, QuestionType } from '../../question-type';
import { levelOfChain } from './effort';
import { explain } from './explain';
import { generate } from './generate';
import { subjectSchema, type SolvedBlowup, type Subject } from './model';
import { explainPasted, subjectsIn } from './pasted';
import { stagesOf } from './stages';

/** These follow the chain rightly, and then add up the wrong functions. */
const SLIPS: readonly MisconceptionId[] = ['main-counted', 'last-function-only'];
const SLIP_SCORE = 0.5;

export const monoBlowup: QuestionType<'rust', Subject, null, number> = {
  id: 'mono-blowup',
  title: 'Count the copies',
  summary:
    'Count the instances along a chain of calls, and tell quadratic growth from exponential.',
  topic: 'monomorphization',
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema: z.int(),
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  present,
  parse: readCount,
  write: String,
  grade,
  explain: (solved) => (solved.isPasted ? explainPasted(solved) : explain(solved)),
  forLms: ({ key, prompt }) => ({
    blocks: prompt.blocks,
    input: { kind: 'number', answer: key.answer },
  }),
};

function measure({ graph }: MonoAnalysis, { chain }: Subject): Level | null {
  return levelOfChain(stagesOf(graph, chain));
}

function solve({ facts }: Evidence<'rust'>, { chain }: Subject): number | null {
  return countInstances(facts, chain);
}

function misconceive({ analysis, subject, answer, isPasted }: SolvedBlowup): Mistake<number>[] {
  const stages = stagesOf(analysis.graph, subject.chain);
  if (isPasted) {
    return [
      { misconception: 'instance-per-call', answer: sum(stages.map(({ calls }) => calls.length)) },
      { misconception: 'one-body-per-function', answer: stages.length },
      ...(subject.crate?.isLibrary
        ? []
        : [{ misconception: 'main-counted', answer: answer + 1 } as const]),
    ];
  }
  const unordered = stages.map(({ instances }) => unique(instances.map(withWrappersSorted)).length);
  return [
    { misconception: 'instance-per-call', answer: sum(stages.map(({ paths }) => paths)) },
    { misconception: 'wrapper-order-ignored', answer: sum(unordered) },
    { misconception: 'one-body-per-function', answer: stages.length },
    { misconception: 'last-function-only', answer: at(stages, -1).instances.length },
    { misconception: 'main-counted', answer: answer + 1 },
  ];
}

function withWrappersSorted({ bindings }: InstanceNode): string {
  return bindings.map(({ type }) => namesIn(readType(type)).sort().join(' ')).join(', ');
}

function present({ chain, crate }: Subject): Prompt {
  return {
    blocks: [
      paragraph(
        `How many instances of ${listOf(chain.map(code))} does the compiler generate in all?`,
      ),
      instanceRules(
        crate,
        crate
          ? 'Count only the functions that are named.'
          : 'Count only the generic functions defined here, and not `main`.',
      ),
    ],
    input: {
      kind: 'text',
      label: 'Number of instances',
      hint: 'A whole number. You may leave it as a sum, with a term for each function.',
      multiline: false,
    },
  };
}

function grade(key: Key<Subject, number>, answer: number): Grade {
  const have = key.subject.crate ? 'those functions have' : 'the chain has';
  if (answer === key.answer) {
    return { score: 1, remarks: `Yes: ${have} ${answer} instances.`, misconception: null };
  }
  const misconception =
    key.mistakes.find((mistake) => mistake.answer === answer)?.misconception ?? null;
  const remarks = `${capitalised(have)} ${key.answer} instances, not ${answer}.`;
  if (misconception) {
    return { score: SLIPS.includes(misconception) ? SLIP_SCORE : 0, remarks, misconception };
  }
  const advice =
    answer > key.answer
      ? 'Go one function at a time, and look for two calls that arrive at the same types.'
      : 'Go one function at a time: every instance of a caller makes all of its calls.';
  return { score: 0, remarks: `${remarks} ${advice}`, misconception };
}
