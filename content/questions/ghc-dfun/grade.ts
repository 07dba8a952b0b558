import { faultIn } from '../../kit/haskell/entailment';
import { isSameName, isSameTerm, showTerm, sizeOf } from '../../kit/haskell/types';
import { at, sum } from '../../kit/lists';
import { code, quoted, sentences } from '../../kit/prose';
import type { Type } from '../../kit/types';
import type { Grade, Key } from '../../question-type';
import type { Answer, Subject } from './model';

/** For a dictionary that proves the constraint, but not as GHC does. */
const OTHER_PROOF_SCORE = 0.75;

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const { subject, answer: right } = key;
  const verdict = `The ${subject.asks} is ${code(showTerm(right.term))}.`;
  if (answer.kind !== subject.asks) {
    const remarks = `You give a ${answer.kind}, and the question asks for a ${subject.asks}. ${verdict}`;
    return { score: 0, remarks, misconception: null };
  }
  const term = subject.asks === 'type' ? withoutClass(answer.term, subject.class) : answer.term;
  if (isSameTerm(term, right.term)) {
    return { score: 1, remarks: `Yes. ${verdict}`, misconception: null };
  }

  const share = namesInPlace(right.term, term) / Math.max(sizeOf(right.term), sizeOf(term));
  const mistake = key.mistakes.find((known) => isSameTerm(known.answer.term, term));
  const fault =
    subject.asks === 'type'
      ? differenceBetween(right.term, term)
      : faultIn(subject.setting, term, subject.constraint);
  if (fault === null) {
    const remarks = sentences(
      'Yours proves the constraint too, but GHC selects a superclass only from a parameter, and otherwise applies the instance for the class that it needs.',
      verdict,
    );
    return { score: Math.max(share, OTHER_PROOF_SCORE), remarks, misconception: null };
  }
  return {
    score: share,
    remarks: sentences(fault, verdict),
    misconception: mistake?.misconception ?? null,
  };
}

/** The whole constraint is as good as its type. */
function withoutClass(term: Type, owner: string): Type {
  return isSameName(term.name, owner) && term.args.length === 1 ? at(term.args, 0) : term;
}

function namesInPlace(right: Type, given: Type | undefined): number {
  if (!given) return 0;
  const below = right.args.map((arg, index) => namesInPlace(arg, given.args[index]));
  return Number(isSameName(right.name, given.name)) + sum(below);
}

function differenceBetween(right: Type, given: Type): string {
  const fits = isSameName(right.name, given.name) && right.args.length === given.args.length;
  if (!fits) return `You have ${quoted(showTerm(given))} where ${code(showTerm(right))} belongs.`;
  const index = right.args.findIndex((arg, place) => !isSameTerm(arg, at(given.args, place)));
  return differenceBetween(at(right.args, index), at(given.args, index));
}
