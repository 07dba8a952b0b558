/** Any method that converts, those that convert the most first. */
import { nameOf, writtenMethodsOf } from '../../kit/java/pasted';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { conversionsOf, type Plan, type Subject } from './model';

const MOST_CONVERSIONS = 40;

export function subjectsIn({ analysis }: Pasted<'java'>): Candidate<Subject, Plan>[] {
  const methods = writtenMethodsOf(analysis)
    .map((method) => ({ subject: nameOf(analysis, method), count: conversionsOf(method).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  if (methods.length === 0) decline('No method boxes or unboxes anything.');
  return methods.map(({ subject, count }) => ({
    about: subject.name,
    ask(): Asking<Subject, Plan> {
      if (count > MOST_CONVERSIONS) {
        decline(`It has ${count} conversions, and a question counts at most ${MOST_CONVERSIONS}.`);
      }
      return { subject, plan: { turns: new Map(), remarks: new Map() } };
    },
  }));
}
