/**
 * Grading an answer that says where some things are and what each is, such as casts or bridges.
 * Every entry of the key is a share of the mark, and so is every extra entry of the answer. An entry
 * earns its share if it is right, and half if only its place is.
 */
import type { MisconceptionId } from '../misconceptions';
import type { Mistake } from '../question-type';

const NEAR_SHARE = 0.5;

export interface Identity<Entry> {
  readonly place: (entry: Entry) => string;
  readonly content: (entry: Entry) => string;
}

export interface Comparison<Entry> {
  readonly score: number;
  readonly right: readonly Entry[];
  /** In the right place, with the wrong content. */
  readonly near: readonly { readonly expected: Entry; readonly given: Entry }[];
  readonly missing: readonly Entry[];
  readonly extra: readonly Entry[];
  /** One string for each thing that is wrong, the same in any answer that has that fault. */
  readonly errors: readonly string[];
}

export function compareEntries<Entry>(
  key: readonly Entry[],
  answer: readonly Entry[],
  { place, content }: Identity<Entry>,
): Comparison<Entry> {
  const whole = (entry: Entry): string => `${place(entry)}\n${content(entry)}`;
  const [expected, given] = [new Set(key.map(whole)), new Map(answer.map((e) => [whole(e), e]))];
  const right = key.filter((entry) => given.has(whole(entry)));
  const extra = [...given.values()].filter((entry) => !expected.has(whole(entry)));

  const near = [];
  const missing = [];
  for (const entry of key.filter((each) => !right.includes(each))) {
    const index = extra.findIndex((other) => place(other) === place(entry));
    const [other] = index < 0 ? [] : extra.splice(index, 1);
    if (other === undefined) missing.push(entry);
    else near.push({ expected: entry, given: other });
  }
  const shares = key.length + extra.length;
  const score = shares === 0 ? 1 : (right.length + NEAR_SHARE * near.length) / shares;
  const errors = [...near.map(({ given: entry }) => entry), ...extra].map(whole);
  errors.push(...missing.map((entry) => `no ${whole(entry)}`));
  return { score, right, near, missing, extra, errors };
}

/**
 * The misconception that best explains the answer: one that gives the same answer or, failing that, the
 * one that shares most of its errors, provided that this is at least half of the errors of each.
 */
export function diagnose<Answer>(
  mistakes: readonly Mistake<Answer>[],
  answer: Answer,
  errorsIn: (answer: Answer) => readonly string[],
): MisconceptionId | null {
  const errors = errorsIn(answer);
  let closest: MisconceptionId | null = null;
  let likeness = 0;
  for (const mistake of mistakes) {
    const own = errorsIn(mistake.answer);
    const shared = own.filter((error) => errors.includes(error)).length;
    const share = shared / Math.max(own.length, errors.length);
    if (share >= 0.5 && share > likeness) [closest, likeness] = [mistake.misconception, share];
  }
  return closest;
}
