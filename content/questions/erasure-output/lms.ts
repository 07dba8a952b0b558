/** A box for each line would tell where the program stops, so all but the first share one. */
import { unique } from '../../kit/lists';
import { SPACING_RULE, VERBATIM_SPACING_RULE } from '../../kit/lms/output';
import { linesOf } from '../../kit/output';
import { javacRules, paragraph } from '../../kit/prose';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { QUESTION, runRule, type Answer, type Subject } from './model';

const NONE = ['none', 'nothing'];
const SEPARATORS = [', ', ',', ' , ', ' ', '; ', ' / '];

export function forLms({ key }: Posed<Subject, Answer>): LmsForm {
  const { output, throwsAt } = key.answer;
  const lines = linesOf(output);
  const parts = [
    { label: 'The first line of the output', spellings: spellingsOf(lines.slice(0, 1)) },
    { label: 'Its other lines, with commas between them', spellings: spellingsOf(lines.slice(1)) },
    {
      label: 'The number of the line that throws',
      spellings: throwsAt === null ? NONE : [`${throwsAt}`, `line ${throwsAt}`],
    },
  ];
  return {
    blocks: [
      paragraph(QUESTION),
      javacRules(runRule(key.subject), 'Each box earns a third of the mark.'),
      paragraph(
        key.verbatim ? VERBATIM_SPACING_RULE : SPACING_RULE,
        'The exception’s message is not output. Where there is no such line, type `none`.',
      ),
    ],
    input: { kind: 'typed', parts },
  };
}

function spellingsOf(lines: readonly string[]): string[] {
  return lines.length === 0 ? NONE : unique(SEPARATORS.map((separator) => lines.join(separator)));
}
