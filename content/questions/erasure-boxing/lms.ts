import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import type { Answer, Subject } from './model';

export function forLms({ key: { answer }, prompt }: Posed<Subject, Answer>): LmsForm {
  const parts = [
    { label: 'Boxings, in digits', spellings: [String(answer.boxings)] },
    { label: 'Unboxings, in digits', spellings: [String(answer.unboxings)] },
  ];
  return { blocks: prompt.blocks, input: { kind: 'typed', parts } };
}
