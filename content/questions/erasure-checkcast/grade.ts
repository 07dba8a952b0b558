import { compareEntries, diagnose, type Comparison } from '../../kit/entries';
import { folded } from '../../kit/java/types';
import { counted, listOf, sentences } from '../../kit/prose';
import type { Grade, Key } from '../../question-type';
import type { Answer, Cast, Subject } from './model';

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const { score, right, near, missing, extra } = compare(key.answer, answer);
  if (score === 1) {
    const remarks = `Yes: javac casts at ${tagsOf(right)}, and at no other place.`;
    return { score, remarks, misconception: null };
  }
  const wrongTags = [...near.map(({ given }) => given), ...missing, ...extra].map(({ tag }) => tag);
  const remarks = sentences(
    `javac casts at ${counted(key.answer.length, 'place')}, and you have ${right.length} right.`,
    near.length > 0 && `Cast, but to another type: ${tagsOf(near.map(({ given }) => given))}.`,
    missing.length > 0 && `Missing: ${tagsOf(missing)}.`,
    extra.length > 0 && `Not cast: ${tagsOf(extra)}.`,
    ...wrongTags.sort().map((tag) => key.reasons?.[tag] ?? `There is no place ${tag}.`),
  );
  const misconception = diagnose(key.mistakes, answer, (any) => compare(key.answer, any).errors);
  return { score, remarks, misconception };
}

function compare(key: Answer, answer: Answer): Comparison<Cast> {
  return compareEntries(key, answer, {
    place: ({ tag }) => tag,
    content: ({ types }) => folded(types.join()),
  });
}

function tagsOf(casts: readonly Cast[]): string {
  return listOf(casts.map(({ tag }) => tag));
}
