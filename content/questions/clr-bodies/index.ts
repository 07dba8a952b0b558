/** Which native bodies does the CLR compile for a method, and which instantiations share one? */
import type { ClrAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { labelledBlanks } from '../../kit/blanks';
import { at, unique } from '../../kit/lists';
import { code, paragraph } from '../../kit/prose';
import type { Type } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType, Reasons } from '../../question-type';
import { grade, HINT, parse, write } from './answers';
import { BELIEFS, canonical, reasonFor, type Belief } from './canon';
import { levelOfRun } from './effort';
import { explain } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import {
  answerSchema,
  inOrder,
  nativeBodies,
  shortName,
  subjectSchema,
  typesThatRun,
  withArgument,
  type Answer,
  type Plan,
  type SolvedBodies,
  type Subject,
} from './model';
import { subjectsIn } from './pasted';
import { clrRules } from './rules';
import { readType, showType } from './types';

export const clrBodies: QuestionType<'csharp', Subject, Plan, Answer> = {
  id: 'clr-bodies',
  title: 'Find the native bodies',
  summary: 'List the bodies that the CLR compiles for a method, and say which types share one.',
  topic: 'code-sharing',
  tags: ['clr'],
  language: 'csharp',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema,
  generate,
  subjectsIn,
  measure,
  trialsFor: ({ method }) => [{ strategy: 'clr', functions: [method], isCounted: false }],
  solve,
  misconceive,
  justify,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

function measure({ bodies }: ClrAnalysis, { method }: Subject): Level | null {
  const types = bodies.filter((body) => body.function === method).flatMap(typesThatRun);
  return levelOfRun(bodies.flatMap((body) => body.instantiations).length, types);
}

function solve({ trials }: Evidence<'csharp'>, subject: Subject): Answer | null {
  const { anchor } = subject;
  const own = nativeBodies(trials, subject);
  const bodies = inOrder(own.map((body) => readType(body.arguments ?? '')));
  if (!anchor) return { bodies, companions: null };
  const isAnchor = (type: Type): boolean => showType(type) === showType(anchor);
  const sharers = own.map(typesThatRun).find((types) => types.some(isAnchor));
  return sharers ? { bodies, companions: inOrder(sharers.filter((one) => !isAnchor(one))) } : null;
}

function misconceive({ subject, plan, trials, answer }: SolvedBodies): Mistake<Answer>[] {
  const { anchor } = subject;
  if (!plan || !anchor) return [];
  const types = nativeBodies(trials, subject).flatMap(typesThatRun);
  const others = types.filter((type) => showType(type) !== showType(anchor));
  const answerBy = (belief: Belief): Answer => {
    const keyOf = (type: Type): string => showType(canonical(type, plan.kinds, belief));
    return {
      bodies: inOrder(unique(types.map(keyOf)).map(readType)),
      companions: inOrder(others.filter((type) => keyOf(type) === keyOf(anchor))),
    };
  };
  const mistakes: Mistake<Answer>[] = BELIEFS.map((belief) => ({
    misconception: belief,
    answer: answerBy(belief),
  }));
  if (plan.idle) {
    const bodies = inOrder([...(answer.bodies ?? []), at(plan.idle.call.args, 0)]);
    mistakes.push({ misconception: 'jit-compiles-every-call', answer: { ...answer, bodies } });
  }
  return mistakes;
}

/** By type argument. */
function justify({ subject, plan, trials }: SolvedBodies): Reasons {
  if (!plan) return {};
  return Object.fromEntries(
    nativeBodies(trials, subject).flatMap((body) =>
      typesThatRun(body).map((type) => [
        showType(type),
        `${code(withArgument(subject.method, type))} runs the body for ${code(body.arguments ?? '')}: ${reasonFor(type, plan.kinds)}.`,
      ]),
    ),
  );
}

function present({ method, anchor }: Subject): Prompt {
  const name = code(shortName(method));
  const sharer = anchor && code(withArgument(method, anchor));
  return {
    blocks: [
      paragraph(
        `For which type arguments does the JIT compile a native body of ${name}?`,
        sharer !== null && `At which other types does ${name} run the same body as ${sharer}?`,
      ),
      clrRules('Separate types by commas, or write `none`. Wrong and repeated entries lose marks.'),
    ],
    input: labelledBlanks('Types', HINT, ['Bodies', ...(sharer === null ? [] : ['Sharing types'])]),
  };
}
