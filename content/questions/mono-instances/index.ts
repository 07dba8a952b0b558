/** List the instances of one function. */
import type { MonoAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import type { Evidence } from '../../evidence';
import { code, paragraph } from '../../kit/prose';
import { readType, readTypes } from '../../kit/read-types';
import { withHint } from '../../kit/tokens';
import { countRepeats, instancesOf } from '../../kit/trace';
import { printType, TUPLE, typeSchema } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import { Unreadable, type QuestionType } from '../../question-type';
import { levelOfSearch } from './effort';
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

function measure({ graph }: MonoAnalysis, subject: Subject): Level | null {
  return levelOfSearch({
    listed: instancesOf(graph, subject.function).map((node) => readType(node.arguments ?? '')),
    instances: graph.nodes.length - 1,
    repeats: countRepeats(graph),
  });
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
