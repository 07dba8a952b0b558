/** One program under several strategies: how many bodies, boxes and indirect calls? */
import type { MonoAnalysis, StrategyName } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { unique } from '../../kit/lists';
import { byTag, TALLY, type Tally } from '../../kit/tally';
import { countInstances } from '../../kit/trace';
import type { Level } from '../../presentation';
import type { Mistake, QuestionType } from '../../question-type';
import type { TrialRequest } from '../../trials';
import { levelOfComparison } from './effort';
import { explain, reasonFor } from './explain';
import { generate } from './generate';
import { isUniform, subjectSchema, type Plan, type SolvedTradeoff, type Subject } from './model';
import { subjectsIn } from './pasted';
import { BELIEFS, Prediction } from './predict';
import { present } from './prompt';

export const strategyTradeoff: QuestionType<'rust', Subject, Plan, Tally> = {
  id: 'strategy-tradeoff',
  title: 'Weigh the strategies',
  summary: 'Predict the bodies, boxes and indirect calls of one program under several strategies.',
  topic: 'code-sharing',
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  generate,
  subjectsIn,
  measure,
  trialsFor,
  solve,
  misconceive,
  justify: (solved) => byTag(solved.subject.parts.map((part) => reasonFor(solved, part))),
  present,
  explain,
  ...TALLY,
};

function measure({ facts }: MonoAnalysis, subject: Subject): Level | null {
  return levelOfComparison(countInstances(facts, subject.functions) ?? 0, subject);
}

function trialsFor({ functions, parts }: Subject): TrialRequest[] {
  return unique(parts.map(({ strategy }) => strategy)).map((strategy) => ({
    strategy,
    functions,
    isCounted: parts.some((part) => part.strategy === strategy && part.count !== 'bodies'),
  }));
}

function solve({ trials }: Evidence<'rust'>, { parts }: Subject): Tally | null {
  const counts = parts.map(({ strategy, count }) => {
    const trial = trials?.[strategy];
    return (count === 'bodies' ? trial?.bodies.length : trial?.counts?.[count]) ?? null;
  });
  return counts.includes(null) ? null : counts;
}

function misconceive({ subject: { parts }, plan, answer }: SolvedTradeoff): Mistake<Tally>[] {
  if (plan) {
    return BELIEFS.map((belief) => {
      const prediction = new Prediction(plan, belief);
      return { misconception: belief, answer: parts.map((part) => prediction.of(part)) };
    });
  }
  const [instances = null] = answer;
  const copiedUnder = (copies: (strategy: StrategyName) => boolean): Tally =>
    parts.map(({ strategy }, index) => (copies(strategy) ? instances : (answer[index] ?? null)));
  return [
    { misconception: 'uniform-code-is-copied', answer: copiedUnder(isUniform) },
    { misconception: 'references-have-own-bodies', answer: copiedUnder((name) => name === 'clr') },
    { misconception: 'body-per-type', answer: copiedUnder((name) => name === 'size') },
  ];
}
