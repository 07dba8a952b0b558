import { isSameTerm, LIST, showTerm } from '../../kit/haskell/types';
import { oneAmong } from '../../kit/lms/choices';
import { dictionaryChoices } from '../../kit/lms/dictionaries';
import { candidatesFor, nearMisses, vocabularyOf } from '../../kit/lms/near-misses';
import type { Random } from '../../kit/random';
import { named, type Type } from '../../kit/types';
import type { Choice, LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import type { Answer, Subject } from './model';

export function forLms({ key, prompt, random }: Posed<Subject, Answer>): LmsForm {
  const { subject, answer, mistakes } = key;
  const believed = mistakes.map((mistake) => mistake.answer.term);
  const choices =
    subject.asks === 'type'
      ? typeChoices(answer.term, believed, random)
      : dictionaryChoices(
          { setting: subject.setting, needs: [subject.constraint] },
          [answer.term],
          believed.map((term) => [term]),
          random,
        );
  return { blocks: prompt.blocks, input: { kind: 'pick-one', choices } };
}

function typeChoices(right: Type, believed: readonly Type[], random: Random): Choice[] {
  const vocabulary = vocabularyOf([right, named(LIST, right)]);
  const slips = {
    nearMisses: (type: Type): Type[] => nearMisses(type, vocabulary),
    isWrong: (type: Type): boolean => !isSameTerm(type, right),
    write: showTerm,
  };
  return oneAmong(showTerm(right), candidatesFor([right], believed, slips, random), random);
}
