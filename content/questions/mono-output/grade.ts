/**
 * The score is the share of lines that are right and in order. It is taken of the longer of the two
 * outputs, so adding guesses lowers it. Right words with the line breaks left out are right.
 */
import { at } from '../../kit/lists';
import { code, counted, sentences } from '../../kit/prose';
import type { MisconceptionId } from '../../misconceptions';
import type { Grade, Key } from '../../question-type';
import type { Answer } from './model';

export function grade(key: Key<null, Answer>, answer: Answer): Grade {
  if (hasSameWords(answer, key.answer)) {
    return { score: 1, remarks: 'Yes: that is what the program prints.', misconception: null };
  }
  const [expected, given] = [linesOf(key.answer), linesOf(answer)];
  const right = longestCommonSubsequence(expected, given);
  const firstWrong = expected.findIndex((line, index) => line !== given[index]);
  const remarks = sentences(
    `The program prints ${counted(expected.length, 'line')}, and you have ${right} of them.`,
    given.length > expected.length && `Your answer has ${given.length} lines.`,
    firstWrong >= 0 && `Line ${firstWrong + 1} of the output is ${code(at(expected, firstWrong))}.`,
  );
  return {
    score: right / Math.max(expected.length, given.length),
    remarks,
    misconception: diagnose(key, answer),
  };
}

/** A misconception's whole output is the best sign of it. Failing that, one of its lines will do. */
function diagnose(key: Key<null, Answer>, answer: Answer): MisconceptionId | null {
  const [expected, given] = [linesOf(key.answer), linesOf(answer)];
  // With a line left out, the others have moved, and a match of position would be chance.
  const sharesWrongLine = (other: Answer): boolean =>
    given.length === expected.length &&
    linesOf(other).some((line, index) => line === given[index] && line !== expected[index]);
  const mistake =
    key.mistakes.find((known) => hasSameWords(known.answer, answer)) ??
    key.mistakes.find((known) => sharesWrongLine(known.answer));
  return mistake?.misconception ?? null;
}

function hasSameWords(left: Answer, right: Answer): boolean {
  return left.flat().join(' ') === right.flat().join(' ');
}

export function linesOf(answer: Answer): string[] {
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
