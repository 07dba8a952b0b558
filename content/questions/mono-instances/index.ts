/** List the instances of one function. */
import type { MonoAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import type { Evidence } from '../../evidence';
import { code, paragraph } from '../../kit/prose';
import { readType, readTypes } from '../../kit/read-types';
import { levelOf, type Bands } from '../../kit/levels';
import { withHint } from '../../kit/tokens';
import { countRepeats, instancesOf } from '../../kit/trace';
import { nestingOf, printType, TUPLE, typeSchema } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import { Unreadable, type QuestionType } from '../../question-type';
import { explain } from './explain';
import { generate } from './generate';
import { grade } from './grade';
import { forLms } from './lms';
import { misconceive } from './misconceive';
import {
  instanceOf,
  parametersOf,
  rulesFor,
  subjectSchema,
  takesSeveral,
  type Answer,
  type Plan,
  type Subject,
} from './model';
import { subjectsIn } from './pasted';

const EFFORT: Bands = { 1: [5, 8], 2: [9, 13], 3: [14, 20] };
const MIN_LISTED = 2;
const MAX_LISTED = 8;
const MAX_NESTING = 3;
/** More than this is too many to draw. */
const MAX_NODES = 15;

const NOTHING = /^(none|nothing|no instances?|empty|0|∅|-)\.?$/i;
const HINT = 'Write each instance’s type, separated by commas or lines, as in `i8, Option<i8>`.';
const SEVERAL_HINT = 'Write each instance’s types in brackets, as in `(i8, bool), (char, i8)`.';
const ALIAS_RULE = 'Write an alias, or an associated type, as the type that it stands for.';

export const monoInstances: QuestionType<'rust', Subject, Plan, Answer> = {
  id: 'mono-instances',
  title: 'List the instances',
  summary: 'Follow the calls from main, and list the types for which a function is compiled.',
  topic: 'monomorphization',
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema: z.array(typeSchema),
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

/** Effort is the instances to search, the repeats to notice, and the deepest type to write. */
function measure({ graph }: MonoAnalysis, subject: Subject): Level | null {
  const listed = instancesOf(graph, subject.function).map((node) => readType(node.arguments ?? ''));
  const nesting = Math.max(...listed.map(nestingOf));
  if (listed.length < MIN_LISTED || listed.length > MAX_LISTED) return null;
  if (nesting > MAX_NESTING || graph.nodes.length > MAX_NODES) return null;
  return levelOf(graph.nodes.length - 1 + countRepeats(graph) + nesting, EFFORT);
}

function solve({ facts }: Evidence<'rust'>, subject: Subject): Answer | null {
  if ('diverges' in facts) return null;
  return (facts.instances[subject.function] ?? []).map((entry) => instanceOf(subject, entry));
}

function present(subject: Subject): Prompt {
  const name = code(subject.function);
  const isSeveral = takesSeveral(subject);
  const hint = isSeveral ? SEVERAL_HINT : HINT;
  return {
    blocks: [
      paragraph(
        `Which instances of ${name} does the compiler generate? Give the ${isSeveral ? 'types' : 'type'} ${parametersOf(subject)} of each.`,
      ),
      rulesFor(
        subject,
        ...(subject.crate?.hasAliases ? [ALIAS_RULE] : []),
        'Wrong and repeated entries lose marks.',
      ),
    ],
    input: { kind: 'text', label: `Instances of ${subject.function}`, hint, multiline: true },
  };
}

function parse(text: string): Answer {
  if (NOTHING.test(text)) return [];
  if (!/[\p{L}{[(]/u.test(text)) throw new Unreadable(HINT);
  return withHint(HINT, () => ungrouped(readTypes(text)));
}

/** Round brackets about it all are taken for a list's, unless they hold a pair. `grade` may undo that. */
function ungrouped(types: Answer): Answer {
  const [only] = types;
  if (types.length > 1 || only?.name !== TUPLE) return types;
  const holdsInstances = only.args.some(({ name, args }) => /^[a-z]/.test(name) && args.length > 0);
  return only.args.length !== 2 || holdsInstances ? only.args : types;
}

function write(answer: Answer): string {
  return answer.length === 0 ? 'none' : answer.map(printType).join(', ');
}
