import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { unique } from '../lists';
import { linesOf, type Output } from '../output';
import { paragraph } from '../prose';

export const SPACING_RULE = 'Put one space between words, and no quotation marks.';

export const VERBATIM_SPACING_RULE =
  'Type each line as it is printed, with one space for each gap. Leave out blank lines.';

/** For a program whose `main` plainly prints so many lines. */
export function lineByLine({ key, prompt }: Posed<unknown, Output>): LmsForm {
  const parts = linesOf(key.answer).map((line, index) => ({
    label: `Line ${index + 1} of the output`,
    spellings: unique([line, line.replaceAll(', ', ',')]),
  }));
  const rule = key.verbatim ? VERBATIM_SPACING_RULE : SPACING_RULE;
  return { blocks: [...prompt.blocks, paragraph(rule)], input: { kind: 'typed', parts } };
}
