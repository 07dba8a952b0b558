/** Terms that are one slip away from another. Whether they are wrong is for the caller to check. */
import { unique } from '../lists';
import type { Random } from '../random';
import { named, type Type } from '../types';
import type { Candidates } from './disguise';

/** What a slip may put at one node of a term. */
export interface Vocabulary {
  /** Names that could stand in its place, with the same arguments. */
  insteadOf(node: Type): readonly string[];
  /** Names of one argument that could be wrapped round it. */
  around(node: Type): readonly string[];
}

const MOST_DECOYS = 4;
const MOST_OF_EACH_KIND = 5;

function nodesIn(term: Type): Type[] {
  return [term, ...term.args.flatMap(nodesIn)];
}

/** Offers the names of these terms, each with the number of arguments that it has there. */
export function vocabularyOf(terms: readonly Type[]): Vocabulary {
  const nodes = terms.flatMap(nodesIn);
  const taking = (count: number): string[] =>
    unique(nodes.filter(({ args }) => args.length === count).map(({ name }) => name));
  return { insteadOf: ({ args }) => taking(args.length), around: () => taking(1) };
}

/** At any one node: another name, its arguments reversed, a layer more, or a layer less. */
export function nearMisses(term: Type, vocabulary: Vocabulary): Type[] {
  const { name, args } = term;
  return [
    ...vocabulary.insteadOf(term).map((other) => named(other, ...args)),
    named(name, ...args.toReversed()),
    ...vocabulary.around(term).map((wrapper) => named(wrapper, term)),
    ...args,
    ...nearMissesAmong(args, vocabulary).map((changed) => named(name, ...changed)),
  ];
}

/** The list, with a slip in one of its terms. */
export function nearMissesAmong(terms: readonly Type[], vocabulary: Vocabulary): Type[][] {
  return terms.flatMap((term, index) =>
    nearMisses(term, vocabulary).map((changed) => terms.with(index, changed)),
  );
}

export interface Slips<Answer> {
  nearMisses(answer: Answer): Answer[];
  isWrong(answer: Answer): boolean;
  write(answer: Answer): string;
}

/** A few near misses are decoys: they get near misses of their own, as the right answers do. */
export function candidatesFor<Answer>(
  right: readonly Answer[],
  believed: readonly Answer[],
  slips: Slips<Answer>,
  random: Random,
): Candidates {
  const isWrong = (answer: Answer): boolean => slips.isWrong(answer);
  // There are many more ways to add to a term than to take from it, so each kind has its own quota.
  const near = (answer: Answer): Answer[] => {
    const { length } = slips.write(answer);
    const misses = slips.nearMisses(answer).filter(isWrong);
    return [true, false].flatMap((isLonger) =>
      random.sample(
        misses.filter((miss) => slips.write(miss).length > length === isLonger),
        MOST_OF_EACH_KIND,
      ),
    );
  };
  const nearRight = right.flatMap(near);
  const nearDecoys = random.sample(nearRight, MOST_DECOYS).flatMap(near);
  return {
    believed: believed.filter(isWrong).map((answer) => slips.write(answer)),
    others: [...nearRight, ...nearDecoys].map((answer) => slips.write(answer)),
  };
}
