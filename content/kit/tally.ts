/** A tally is an answer of several counts, one for each blank. Each earns an equal share. */
import { z } from 'zod';
import type { LmsForm } from '../lms-form';
import type { Input, Prompt } from '../presentation';
import type { Grade, Key, Posed } from '../question-type';
import { labelledBlanks, readBlanks, TAGS } from './blanks';
import { diagnose } from './entries';
import { at, times } from './lists';
import { listOf, sentences } from './prose';
import { readCount } from './read-number';
import { withHint } from './tokens';

/** `null` stands for a blank that is left empty. */
const tallySchema = z.array(z.int().nullable());
export type Tally = z.infer<typeof tallySchema>;

export const SHARE_RULE = 'Each blank earns its share of the mark.';

const HINT = 'Write a number for each blank, as in `A: 3, B: 1`, or just `3, 1`.';
const SEPARATOR = /[\n;,]|\band\b|(?<=\d) +(?=\d)/;
const UNITS =
  /\b(bod(y|ies)|box(es)?|(indirect +)?calls?|bytes?|v?tables?|offset|at|only|just|and)\b/gi;
const HEXADECIMAL = /\b0x[\da-f]{1,8}\b/gi;

/** The members of a question type whose answer is a tally. */
export const TALLY = {
  answerSchema: tallySchema,
  parse: readTally,
  write: writeTally,
  grade: gradeTally,
  forLms: tallyForLms,
};

export function tallyInput(labels: readonly string[]): Input {
  return { ...labelledBlanks('Counts', HINT, labels), short: true };
}

function readTally(text: string): Tally {
  const filled = withHint(HINT, () => readBlanks(text, SEPARATOR, readField));
  const length = TAGS.indexOf(at(filled, -1).tag) + 1;
  return times(length, (index) => filled.find(({ tag }) => tag === TAGS[index])?.content ?? null);
}

function readField(field: string): number | null {
  if (field === '') return null;
  const decimal = field.replace(HEXADECIMAL, (digits) => String(Number(digits)));
  return readCount(decimal.replace(UNITS, ' ').replace(/\bno\b/i, '0'));
}

function writeTally(tally: Tally): string {
  return tally
    .flatMap((count, index) => (count === null ? [] : `${at(TAGS, index)}: ${count}`))
    .join('\n');
}

/**
 * The key's reasons, by tag, each state that blank's count. A count past the last blank takes a
 * share too, and never earns it.
 */
function gradeTally(key: Key<unknown, Tally>, answer: Tally): Grade {
  const places = times(Math.max(key.answer.length, answer.length), (index) => index);
  const wrongIn = (given: Tally): number[] =>
    places.filter((index) => (given[index] ?? null) !== (key.answer[index] ?? null));
  const wrong = wrongIn(answer);
  if (wrong.length === 0) {
    const remarks = `Yes: ${places.length === 1 ? 'that is the count' : 'every count is right'}.`;
    return { score: 1, remarks, misconception: null };
  }

  const right = [...key.answer.keys()].filter((index) => !wrong.includes(index));
  const tags = listOf(right.map((index) => at(TAGS, index)));
  const remarks = sentences(
    right.length > 0 && `${tags} ${right.length === 1 ? 'is' : 'are'} right.`,
    ...wrong.map((index) => correctionOf(key, index, answer[index] ?? null)),
  );
  const errorsIn = (given: Tally): string[] =>
    wrongIn(given).map((index) => `${index} ${given[index]}`);
  return {
    score: right.length / (right.length + wrong.length),
    remarks,
    misconception: diagnose(key.mistakes, answer, errorsIn),
  };
}

function correctionOf(key: Key<unknown, Tally>, index: number, given: number | null): string {
  const [tag, count] = [at(TAGS, index), key.answer[index]];
  if (count === undefined) return `There is no blank ${tag}.`;
  const verdict = `${tag} is ${count}${given === null ? '' : `, not ${given}`}`;
  const reason = key.reasons?.[tag];
  return reason ? `${verdict}: ${reason}.` : `${verdict}.`;
}

/** One clause for each blank in turn, as the key stores them. */
export function byTag(reasons: readonly string[]): Record<string, string> {
  return Object.fromEntries(reasons.map((reason, index) => [at(TAGS, index), reason]));
}

function tallyForLms({ key, prompt }: Posed<unknown, Tally>): LmsForm {
  const parts = labelsOf(prompt).map((label, index) => ({
    label: `${label}, in digits`,
    spellings: [String(key.answer[index])],
  }));
  return { blocks: prompt.blocks, input: { kind: 'typed', parts } };
}

function labelsOf({ input }: Prompt): string[] {
  return input.kind === 'blanks' ? input.blanks.map(({ label }) => label) : [];
}
