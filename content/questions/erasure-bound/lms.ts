/** A box for each type. Primitives get none: they do not change, and `long` would pass as `Long`. */
import { elementOf, isPrimitive, typesOf, type Signature } from '../../kit/java/types';
import { unique } from '../../kit/lists';
import { javacRules, paragraph } from '../../kit/prose';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { inProse, type Subject } from './model';

export function forLms({ key: { subject, answer } }: Posed<Subject, Signature>): LmsForm {
  const types = typesOf(answer);
  const parts = types.flatMap((type, index) => {
    if (isPrimitive(elementOf(type))) return [];
    const isLastParameter = index > 0 && index === types.length - 1;
    const spellings = [type, ...(isLastParameter ? [type.replace(/\[\]$/, '...')] : [])];
    return {
      label: index === 0 ? 'The result' : `Parameter ${index}`,
      spellings: unique(spellings.flatMap((each) => [each, each.replace(/(?=[[.])/, ' ')])),
    };
  });
  return {
    blocks: [
      paragraph(
        `What are these types in the signature of ${inProse(subject)} after erasure?`,
        'Write each as in source, with no package and no parameter’s name, like `Map` or `Thread[]`.',
        subject.located !== undefined && 'A nested class goes by its own name alone.',
      ),
      javacRules(
        'The erased signature is the descriptor that `javap -p -s` shows. Parameters are numbered from 1, and each box earns its share of the mark.',
      ),
    ],
    input: { kind: 'typed', parts },
  };
}
