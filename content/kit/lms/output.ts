import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { linesOf, type Output } from '../output';
import { paragraph } from '../prose';

export const SPACING_RULE = 'Put one space between words, and no quotation marks.';

/** For a program whose `main` plainly prints so many lines. */
export function lineByLine({ key, prompt }: Posed<unknown, Output>): LmsForm {
  const parts = linesOf(key.answer).map((line, index) => ({
    label: `Line ${index + 1} of the output`,
    spellings: [line],
  }));
  return { blocks: [...prompt.blocks, paragraph(SPACING_RULE)], input: { kind: 'typed', parts } };
}
