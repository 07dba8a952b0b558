/** What does it print, and does it throw, when that turns on what erasure settles and forgets? */
import type { ErasureAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { methodNamed } from '../../kit/java/sites';
import { thrownBy } from '../../kit/java/stack-trace';
import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import { printedBy } from '../../kit/output';
import { outputInput, VERBATIM_RULE, verbatimSchema } from '../../kit/pasted-output';
import { javacRules, paragraph } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType } from '../../question-type';
import { grade, HINT, parse, write } from './answers';
import { BELIEFS } from './evaluate';
import { explain, justify } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import {
  answerSchema,
  QUESTION,
  runRule,
  type Answer,
  type AnySolved,
  type Plan,
  type Subject,
} from './model';
import { explainPasted, subjectsIn } from './pasted';
import { answerOf } from './render';
import { visitsOf, type Visit } from './trace';

const EFFORT: Bands = { 1: [4, 7], 2: [8, 13], 3: [14, 22] };

export const erasureOutput: QuestionType<'java', Subject, Plan | null, Answer> = {
  id: 'erasure-output',
  title: 'Print or throw?',
  summary: 'Work out which overload each call was given, and which inserted cast fails, if any.',
  topic: 'erasure',
  language: 'java',
  version: 1,
  runs: 'and-may-fail',
  subjectSchema: verbatimSchema.nullable(),
  answerSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  justify: ({ plan, ...solved }) => (plan ? justify({ ...solved, plan }) : {}),
  present,
  parse,
  write,
  grade,
  explain: ({ plan, ...solved }) => (plan ? explain({ ...solved, plan }) : explainPasted(solved)),
  forLms,
};

function measure(analysis: ErasureAnalysis): Level | null {
  const visits = visitsOf(analysis, methodNamed(analysis, 'Main.main'));
  return levelOf(sum(visits.map(effortOf)), EFFORT);
}

/** A call takes one step to settle, and one more if it is dispatched. A read takes two, or a loop's three. */
function effortOf(visit: Visit): number {
  if (visit.kind === 'call') return visit.callee.declared.owner === 'Main' ? 1 : 2;
  return visit.site.context === 'loop-variable' ? 3 : 2;
}

function solve({ run }: Evidence<'java'>): Answer | null {
  return run && { output: printedBy(run), throwsAt: thrownBy(run)?.line ?? null };
}

function misconceive({ plan, source }: AnySolved): Mistake<Answer>[] {
  if (!plan) return [];
  return BELIEFS.map((belief) => ({
    misconception: belief,
    answer: answerOf(plan, source, belief),
  }));
}

function present(subject: Subject): Prompt {
  return {
    blocks: [
      paragraph(QUESTION),
      javacRules(
        runRule(subject),
        'Each line that is right earns a share of the mark, and so does the right ending.',
        ...(subject ? [VERBATIM_RULE] : []),
      ),
    ],
    input: { ...outputInput(HINT, subject !== null), hint: HINT },
  };
}
