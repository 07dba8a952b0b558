/**
 * Reading and grading what a program prints. A generated program prints only lower-case words and
 * numbers, so punctuation in an answer is decoration. A pasted one may print anything, and its answers
 * are read *verbatim*: only letter case, blank lines and spacing are forgiven.
 */
import { z } from 'zod';
import type { Run } from '../evidence';
import type { MisconceptionId } from '../misconceptions';
import { Unreadable, type Grade, type Mistake } from '../question-type';
import { at } from './lists';
import { code, counted, quoted, sentences } from './prose';
import { tidy } from './tidy';

/** The words of each line. */
export type Output = readonly (readonly string[])[];
export const outputSchema: z.ZodType<Output> = z.array(z.array(z.string()));

export const VERBATIM_HINT = 'Write what it prints, line by line, with its punctuation.';

const NOTHING = /^\(?(none|nothing|no output)\)?\.?$/i;
const LINE_BREAK = /\n|\\n|[,;|/]/;
const NUMBERING = /^ *(line )?\d+[.):](?!\d| *$)/;
/** A point between digits is part of a number. */
const PUNCTUATION = /["'!*•()[\]{}-]|(?<!\d)\.|\.(?!\d)/g;

export function printedBy({ stdout }: Run): Output {
  return wordsIn(tidy(stdout));
}

export function wordsIn(text: string): string[][] {
  return text
    .split('\n')
    .map((line) => line.split(' ').filter(Boolean))
    .filter((words) => words.length > 0);
}

export function readOutput(text: string, hint: string, verbatim = false): Output {
  if (verbatim && text === '') throw new Unreadable(VERBATIM_HINT);
  if (verbatim) return wordsIn(text);
  if (NOTHING.test(text)) return [];
  const lines = text
    .toLowerCase()
    .split(LINE_BREAK)
    .map((line) => line.replace(NUMBERING, '').replace(PUNCTUATION, ' '));
  const stray = /[^\p{L}\p{N}. ]/u.exec(lines.join(' '));
  if (stray) throw new Unreadable(`The output has no ${quoted(stray[0])} in it. ${hint}`);
  const output = wordsIn(lines.join('\n'));
  if (output.length === 0) throw new Unreadable(hint);
  return output;
}

export function writeOutput(output: Output): string {
  return output.length === 0 ? 'nothing' : linesOf(output).join('\n');
}

/**
 * The score is the share of lines that are right and in order. It is taken of the longer of the two
 * outputs, so adding guesses lowers it. Right words with the line breaks left out are right.
 */
export function gradeOutput(
  key: Output,
  mistakes: readonly Mistake<Output>[],
  answer: Output,
): Grade {
  if (hasSameWords(answer, key)) {
    return { score: 1, remarks: 'Yes: that is what the program prints.', misconception: null };
  }
  const [expected, given] = [linesOf(key).map(folded), linesOf(answer).map(folded)];
  const right = longestCommonSubsequence(expected, given);
  const firstWrong = expected.findIndex((line, index) => line !== given[index]);
  const remarks = sentences(
    `The program prints ${counted(expected.length, 'line')}, and you have ${right} of them.`,
    given.length > expected.length && `Your answer has ${given.length} lines.`,
    firstWrong >= 0 &&
      `Line ${firstWrong + 1} of the output is ${code(at(linesOf(key), firstWrong))}.`,
  );
  return {
    score: right / Math.max(expected.length, given.length),
    remarks,
    misconception: diagnose(key, mistakes, answer),
  };
}

/** A misconception's whole output is the best sign of it. Failing that, one of its lines will do. */
function diagnose(
  key: Output,
  mistakes: readonly Mistake<Output>[],
  answer: Output,
): MisconceptionId | null {
  const [expected, given] = [linesOf(key), linesOf(answer)];
  // With a line left out, the others have moved, and a match of position would be chance.
  const sharesWrongLine = (other: Output): boolean =>
    given.length === expected.length &&
    linesOf(other).some((line, index) => line === given[index] && line !== expected[index]);
  const mistake =
    mistakes.find((known) => hasSameWords(known.answer, answer)) ??
    mistakes.find((known) => sharesWrongLine(known.answer));
  return mistake?.misconception ?? null;
}

export function hasSameWords(left: Output, right: Output): boolean {
  return folded(left.flat().join(' ')) === folded(right.flat().join(' '));
}

/** A space counts only between two words or numbers, so `[1, 2]` is `[1,2]`. */
function folded(text: string): string {
  return text.toLowerCase().replace(/(?<![\p{L}\p{N}]) | (?![\p{L}\p{N}])/gu, '');
}

export function linesOf(answer: Output): string[] {
  return answer.map((words) => words.join(' '));
}

function longestCommonSubsequence(few: readonly string[], many: readonly string[]): number {
  let lengths = [0, ...few.map(() => 0)];
  for (const line of many) {
    const next = [0];
    for (const [index, other] of few.entries()) {
      next.push(
        line === other ? at(lengths, index) + 1 : Math.max(at(lengths, index + 1), at(next, index)),
      );
    }
    lengths = next;
  }
  return at(lengths, -1);
}
