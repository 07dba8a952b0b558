/**
 * Does a recursion at changing types build?
 *
 * A compiler's verdict does not say which call is to blame: rustc points at whichever call of the
 * cycle happens to pass its limit. So blame is settled by experiment. Each call that wraps a type
 * has a probe, in which it wraps nothing, and the answer is the one call whose probe builds.
 */
import type { MonoAnalysis } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import type { Evidence, Probe } from '../../evidence';
import { instanceRules } from '../../kit/pasted-rust';
import { code, counted, listOf, paragraph } from '../../kit/prose';
import { levelOf, type Bands } from '../../kit/levels';
import { callsTo, countInstances, isTraitMethod } from '../../kit/trace';
import type { Level, Prompt } from '../../presentation';
import type { Grade, Key, Mistake, QuestionType } from '../../question-type';
import { recursiveCalls, suspectLines } from './cycles';
import { explain } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import {
  answerSchema,
  subjectSchema,
  type Answer,
  type Plan,
  type SolvedPolyrec,
  type Subject,
} from './model';
import { HINT, parse } from './parse';
import { subjectsIn } from './pasted';

const EFFORT: Bands = { 1: [1, 3], 2: [4, 5], 3: [6, 9] };
const EFFORT_PER_PARAMETER = 2;
const EFFORT_OF_DISPATCH = 4;
/** More than this is too many to count by hand, or to draw. */
const MAX_FINITE_NODES = 14;
/** With fewer than this, most of a trait's impls are never used. */
const MIN_FINITE_NODES_WITH_DISPATCH = 6;

/** Less than half, so that tossing a coin for the verdict earns little. */
const VERDICT_SCORE = 0.4;

export const monoPolyrec: QuestionType<'rust', Subject, Plan, Answer> = {
  id: 'mono-polyrec',
  title: 'Does it build?',
  summary: 'Decide whether a recursion at changing types needs finitely many instances.',
  topic: 'monomorphization',
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema,
  generate,
  subjectsIn,
  measure,
  isMoot,
  solve,
  isFair,
  misconceive,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

/** Effort is a property of the cycle, so that a level says nothing about the verdict. */
function measure({ facts, graph }: MonoAnalysis): Level | null {
  const members = recursiveCalls(graph).map(({ from }) => at(graph.nodes, from));
  if (members.length === 0) return null;
  const length = unique(members.map(({ firstLine }) => firstLine)).length;
  const dispatches = members.some((node) => node.function.includes('::'));
  if (!('diverges' in facts)) {
    if (graph.nodes.length > MAX_FINITE_NODES) return null;
    if (dispatches && graph.nodes.length < MIN_FINITE_NODES_WITH_DISPATCH) return null;
  }
  const parameters = Math.max(...members.map(({ bindings }) => bindings.length));
  return levelOf(
    length + (dispatches ? EFFORT_OF_DISPATCH : EFFORT_PER_PARAMETER * (parameters - 1)),
    EFFORT,
  );
}

/** Without dispatch, a growing cycle grows from any types, so only a change to its own calls can end it. */
function isMoot(probe: Probe, { graph, cycle }: MonoAnalysis): boolean {
  return (
    cycle.some(({ grows }) => grows) &&
    cycle.every(({ line }) => line !== probe.line) &&
    !graph.nodes.some(isTraitMethod)
  );
}

function solve({ facts, probes }: Evidence<'rust'>, { functions }: Subject): Answer | null {
  const instances = countInstances(facts, functions);
  if (instances !== null) return { verdict: 'builds', instances };
  const cures = probes.filter((probe) => !('diverges' in probe.facts));
  return cures.length === 1 ? { verdict: 'diverges', line: at(cures, 0).line } : null;
}

/** The call that the experiment blames must lie on the cycle, where no other wrapping may grow. */
function isFair(solved: SolvedPolyrec): boolean {
  const { analysis, answer } = solved;
  if (answer.verdict === 'builds') return true;
  const rivals = suspectLines(solved).filter((line) => line !== answer.line);
  return (
    analysis.cycle.some(({ line }) => line === answer.line) &&
    !analysis.cycle.some(({ line, grows }) => grows && rivals.includes(line))
  );
}

function misconceive(solved: SolvedPolyrec): Mistake<Answer>[] {
  const { analysis, subject, plan, answer } = solved;
  const builds = (instances: number): Answer => ({ verdict: 'builds', instances });
  const mistakes = suspectLines(solved).map((line): Mistake<Answer> => ({
    misconception: 'any-growth-diverges',
    answer: { verdict: 'diverges', line },
  }));
  if (plan.unreached) {
    mistakes.push({
      misconception: 'unreachable-compiled',
      answer: { verdict: 'diverges', line: plan.unreached.line },
    });
  }
  if (answer.verdict === 'diverges') {
    return [
      ...mistakes,
      { misconception: 'stops-so-builds', answer: builds(subject.functions.length) },
    ];
  }
  const calls = subject.functions.flatMap((name) => callsTo(analysis.graph, name));
  return [
    ...mistakes,
    { misconception: 'one-body-per-function', answer: builds(subject.functions.length) },
    { misconception: 'instance-per-call', answer: builds(calls.length) },
  ];
}

function present({ functions, crate }: Subject): Prompt {
  const inAll = functions.length > 1 ? ' in all' : '';
  return {
    blocks: [
      paragraph('This program type-checks. Does it build, or does it need instances without end?'),
      paragraph(
        `If it builds, how many instances of ${listOf(functions.map(code))} are there${inAll}?`,
      ),
      paragraph(
        'If it does not, one call feeds itself: it wraps a type that keeps coming back to it, and',
        'without that wrapping the program would build. On which line is that call?',
      ),
      instanceRules(
        crate,
        'The call that feeds itself need not be the one that rustc’s message points at.',
      ),
    ],
    input: {
      kind: 'choice',
      label: 'Does it build?',
      hint: HINT,
      options: [
        { label: 'It builds', field: 'Number of instances', prefix: 'builds ' },
        { label: 'It does not build', field: 'Line of the call', prefix: 'diverges at line ' },
      ],
    },
  };
}

function write(answer: Answer): string {
  return answer.verdict === 'builds'
    ? `builds with ${counted(answer.instances, 'instance')}`
    : `diverges at line ${answer.line}`;
}

function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const truth =
    key.answer.verdict === 'builds'
      ? `it builds, with ${counted(key.answer.instances, 'instance')}`
      : `it does not build, because the call on line ${key.answer.line} feeds itself`;
  if (isSame(answer, key.answer)) {
    return { score: 1, remarks: `Yes: ${truth}.`, misconception: null };
  }

  const exact = key.mistakes.find((mistake) => isSame(mistake.answer, answer));
  if (answer.verdict === key.answer.verdict) {
    const remarks = `The verdict is right, but not the ${answer.verdict === 'builds' ? 'count' : 'line'}: ${truth}.`;
    return { score: VERDICT_SCORE, remarks, misconception: exact?.misconception ?? null };
  }
  const closest =
    exact ?? key.mistakes.find((mistake) => mistake.answer.verdict === answer.verdict);
  return { score: 0, remarks: `In fact ${truth}.`, misconception: closest?.misconception ?? null };
}

function isSame(left: Answer, right: Answer): boolean {
  const numberOf = (answer: Answer): number =>
    answer.verdict === 'builds' ? answer.instances : answer.line;
  return left.verdict === right.verdict && numberOf(left) === numberOf(right);
}
