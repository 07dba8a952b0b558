/**
 * Each right instance earns one share of the mark. An entry that is no instance cancels a share, so
 * listing everything earns nothing, and an instance listed more than once earns only half of its own.
 */
import { at, unique } from '../../kit/lists';
import { counted, listOf, quoted, sentences } from '../../kit/prose';
import { isParameter, named, namesIn, printType, TUPLE, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Grade, Key } from '../../question-type';
import { takesSeveral, type Answer, type Subject } from './model';

const REPEAT_COST = 0.5;
const MAX_ENTRIES_NAMED = 8;

interface Entry {
  readonly type: Type;
  /** As written, but for case. */
  readonly spelling: string;
  /** The same for two spellings of one type. */
  readonly identity: string;
}

interface Comparison {
  readonly entries: readonly Entry[];
  readonly missing: readonly Entry[];
  readonly extra: readonly Entry[];
  /** The second and later mentions of a right instance. */
  readonly repeated: readonly Entry[];
}

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const comparison = compare(key, answer);
  const { missing, extra, repeated } = comparison;
  const total = key.answer.length;
  const found = total - missing.length;
  const repeats = unique(repeated.map(({ identity }) => identity)).length;
  const score = Math.max(0, found - extra.length - REPEAT_COST * repeats) / total;
  if (score === 1) {
    const types = total === 1 ? 'this one type' : `these ${total} types`;
    const remarks = `Yes: \`${key.subject.function}\` is compiled for exactly ${types}.`;
    return { score, remarks, misconception: null };
  }
  const remarks = sentences(
    `You found ${found} of the ${counted(total, 'instance')}.`,
    missing.length > 0 && `Missing: ${describe(missing)}.`,
    extra.length > 0 && `Not instantiated: ${describe(extra)}.`,
    repeated.length > 0 && `Listed more than once: ${describe(repeated)}.`,
  );
  return { score, remarks, misconception: diagnose(key, comparison) };
}

function compare({ subject, answer: right }: Key<Subject, Answer>, answer: Answer): Comparison {
  const expected = entriesOf(subject, right);
  const entries = entriesOf(subject, regrouped(subject, answer));
  const isRight = (entry: Entry): boolean => includes(expected, entry);
  const hits = entries.filter(isRight);
  return {
    entries,
    missing: expected.filter((entry) => !includes(hits, entry)),
    extra: entries.filter((entry) => !isRight(entry)),
    repeated: hits.filter((hit) => hits.find(({ identity }) => identity === hit.identity) !== hit),
  };
}

/** The types of one instance, on their own, read as a list. */
function regrouped(subject: Subject, answer: Answer): Answer {
  const isBare = answer.length === subject.parameters?.length && !answer.some(isGroup);
  return takesSeveral(subject) && isBare ? [named(TUPLE, ...answer)] : answer;
}

/** A tuple, or a function with its type arguments. */
function isGroup({ name, args }: Type): boolean {
  return name === TUPLE || (/^\p{Ll}/u.test(name) && args.length > 1);
}

function entriesOf(subject: Subject, answer: Answer): Entry[] {
  const { alias } = subject;
  const name = at(subject.function.split('::'), -1).toLowerCase();
  const inside = ({ args }: Type): readonly Type[] =>
    takesSeveral(subject) && args.length > 1 ? [named(TUPLE, ...args)] : args;
  // A pasted program may have both a function `wrap` and a type `Wrap`.
  const isInstance = (type: Type): boolean =>
    type.args.length > 0 &&
    type.name.toLowerCase() === name &&
    (!subject.crate || /^\P{Lu}/u.test(type.name));
  const expand = (type: Type): Type =>
    alias?.name.toLowerCase() === type.name.toLowerCase() && type.args.length === 0
      ? alias.type
      : { name: type.name, args: type.args.map(expand) };
  return answer
    .flatMap((type) => (isInstance(type) ? inside(type) : [type]))
    .map((type) => ({ type, spelling: fold(type), identity: fold(expand(type)) }));
}

function fold(type: Type): string {
  return printType(type).replaceAll('::', '').toLowerCase();
}

function includes(entries: readonly Entry[], wanted: Entry): boolean {
  return entries.some(({ identity }) => identity === wanted.identity);
}

/** A misconception's whole answer is the best sign of it. Failing that, a telltale entry will do. */
function diagnose(key: Key<Subject, Answer>, given: Comparison): MisconceptionId | null {
  const known = key.mistakes.map(({ misconception, answer }) => ({
    misconception,
    ...compare(key, answer),
  }));
  const exact = known.find(({ entries }) => spellingsOf(entries) === spellingsOf(given.entries));
  if (exact) return exact.misconception;

  const isOwnParameter = (name: string): boolean =>
    key.subject.parameters?.includes(name) ?? isParameter(name);
  if (given.extra.some(({ type }) => namesIn(type).some(isOwnParameter))) {
    return 'parameter-as-argument';
  }
  const telltale = known.find(({ extra }) => extra.some((entry) => includes(given.extra, entry)));
  if (telltale) return telltale.misconception;
  if (given.repeated.length === 0) return null;

  const kinds = (field: 'spelling' | 'identity'): number =>
    unique(given.entries.map((entry) => entry[field])).length;
  return kinds('spelling') > kinds('identity') ? 'alias-is-new-type' : 'instance-per-call';
}

function spellingsOf(entries: readonly Entry[]): string {
  return entries
    .map(({ spelling }) => spelling)
    .sort()
    .join('\n');
}

function describe(entries: readonly Entry[]): string {
  return listOf(unique(entries.map(({ type }) => quoted(printType(type)))), MAX_ENTRIES_NAMED);
}
