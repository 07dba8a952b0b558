/** Count the boxings and unboxings in `main`. */
import type { BoxingSite, Context, ErasureAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import { counted, javacRules, listOf, paragraph, sentences } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import type { Grade, Key, QuestionType, Reasons } from '../../question-type';
import { explain } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import { misconceive } from './misconceive';
import {
  answerSchema,
  conversionsOf,
  counting,
  methodOf,
  subjectSchema,
  type Answer,
  type Plan,
  type SolvedBoxing,
  type Subject,
} from './model';
import { HINT, parse, write } from './parse';
import { subjectsIn } from './pasted';

const EFFORT: Bands = { 1: [4, 8], 2: [9, 13], 3: [14, 20] };
/** Where no value is seen to pass from one type to the other. */
const HIDDEN: readonly Context[] = ['update', 'arm', 'loop-variable'];
const COUNTS = ['boxings', 'unboxings'] as const;

export const erasureBoxing: QuestionType<'java', Subject, Plan, Answer> = {
  id: 'erasure-boxing',
  title: 'Count the boxes',
  summary: 'Find each place where a primitive must become an object, or an object a primitive.',
  topic: 'erasure',
  language: 'java',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema,
  generate,
  subjectsIn,
  measure,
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

/** Effort is the conversions, with the hidden ones counted twice. */
function measure(analysis: ErasureAnalysis): Level | null {
  const conversions = conversionsOf(methodOf(analysis, null));
  const hidden = conversions.filter(({ context }) => HIDDEN.includes(context));
  return levelOf(conversions.length + hidden.length, EFFORT);
}

function solve({ facts }: Evidence<'java'>, subject: Subject): Answer | null {
  const method = facts.methods[counting(subject).key];
  return method ? { boxings: method.boxes, unboxings: method.unboxes } : null;
}

function justify({ analysis, subject }: SolvedBoxing): Reasons {
  const conversions = conversionsOf(methodOf(analysis, subject));
  return {
    boxings: placesOf(conversions.filter(({ kind }) => kind === 'box')),
    unboxings: placesOf(conversions.filter(({ kind }) => kind === 'unbox')),
  };
}

function placesOf(conversions: readonly BoxingSite[]): string {
  const lines = conversions.map(({ excerpt }) => excerpt.line);
  const places = unique(lines).map((line) => {
    const count = lines.filter((other) => other === line).length;
    return count > 1 ? `${line} (${count} of them)` : String(line);
  });
  if (places.length === 0) return '';
  return `See ${places.length === 1 ? 'line' : 'lines'} ${listOf(places)}.`;
}

function present(subject: Subject): Prompt {
  return {
    blocks: [
      paragraph(
        `How many boxings and how many unboxings are there in the bytecode of ${counting(subject).name}?`,
      ),
      javacRules(
        subject
          ? 'In `javap -c`, a boxing is a call of a wrapper’s `valueOf` on a primitive, and an unboxing is a call such as `intValue` on a wrapper or a `Number`, whether javac inserted it or the source has it.'
          : 'In `javap -c`, a boxing is a call of `Integer.valueOf`, and an unboxing is a call of `intValue`.',
        'Count each call once, however often it runs, and none in other methods. Each number earns half of the mark.',
      ),
    ],
    input: { kind: 'text', label: 'Boxings and unboxings', hint: HINT, multiline: false },
  };
}

function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const { name } = counting(key.subject);
  const wrong = COUNTS.filter((count) => answer[count] !== key.answer[count]);
  if (wrong.length === 0) {
    return {
      score: 1,
      remarks: `Yes: ${name} has ${write(answer).replace(',', ' and')}.`,
      misconception: null,
    };
  }
  const remarks = sentences(
    ...COUNTS.map((count) =>
      wrong.includes(count)
        ? sentences(
            `${name} has ${counted(key.answer[count], count.slice(0, -1))}, not ${answer[count]}.`,
            key.reasons?.[count] ?? '',
          )
        : `Your count of ${count} is right.`,
    ),
  );
  const mistake = key.mistakes.find((known) => write(known.answer) === write(answer));
  return {
    score: 1 - wrong.length / COUNTS.length,
    remarks,
    misconception: mistake?.misconception ?? null,
  };
}
