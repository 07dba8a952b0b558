import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import type { Answer, Subject } from './model';

export function forLms({ key: { answer }, prompt }: Posed<Subject, Answer>): LmsForm {
  const [verdict, number] =
    answer.verdict === 'builds'
      ? [
          ['yes', 'y', 'builds', 'it builds'],
          [`${answer.instances}`, `${answer.instances} instances`],
        ]
      : [
          ['no', 'n', 'diverges', 'does not build', 'it does not build'],
          [`${answer.line}`, `line ${answer.line}`],
        ];
  const parts = [
    { label: 'Does it build? Type `yes` or `no`', spellings: verdict },
    { label: 'The number of instances if it does, or else the line, in digits', spellings: number },
  ];
  return { blocks: prompt.blocks, input: { kind: 'typed', parts } };
}
