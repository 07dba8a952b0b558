/**
 * Reading and grading two lists of types. Each list earns an equal share. Within it, each right entry
 * earns its part, and each wrong or repeated one cancels a part.
 */
import { readBlanks } from '../../kit/blanks';
import { diagnose } from '../../kit/entries';
import { at, sum, unique } from '../../kit/lists';
import { code, countedBodies, listOf, quoted, sentences } from '../../kit/prose';
import { withHint } from '../../kit/tokens';
import type { Type } from '../../kit/types';
import { Unreadable, type Grade, type Key } from '../../question-type';
import { shortName, withArgument, type Answer, type Subject } from './model';
import { readTypes, showType } from './types';

export const HINT =
  'List the types in each blank, as in `A: byte, __Canon` and `B: object`, or write `none`.';

const PARTS = ['bodies', 'companions'] as const;
type Part = (typeof PARTS)[number];
const TAG_OF: Readonly<Record<Part, string>> = { bodies: 'A', companions: 'B' };

const NOTHING = /^(none|nothing|no others?|empty|0|∅|-|\{ *\})\.?$/i;
const MAX_ENTRIES_NAMED = 6;

export function parse(text: string): Answer {
  return withHint(HINT, () => {
    const filled = readBlanks(text, /[\n;]/, readField);
    if (filled.some(({ tag }) => !Object.values(TAG_OF).includes(tag))) {
      throw new Unreadable('There are only the blanks A and B.');
    }
    const listAt = (part: Part): Type[] | null =>
      filled.find(({ tag }) => tag === TAG_OF[part])?.content ?? null;
    return { bodies: listAt('bodies'), companions: listAt('companions') };
  });
}

function readField(field: string): Type[] | null {
  if (NOTHING.test(field)) return [];
  const types = readTypes(field);
  if (types.length === 1 && NOTHING.test(showType(at(types, 0)))) return [];
  return types.length > 0 ? types : null;
}

export function write(answer: Answer): string {
  return PARTS.flatMap((part) => {
    const types = answer[part];
    return types ? `${TAG_OF[part]}: ${types.map(showType).join(', ') || 'none'}` : [];
  }).join('\n');
}

interface Comparison {
  readonly part: Part;
  readonly score: number;
  readonly missing: readonly string[];
  readonly extra: readonly string[];
  readonly repeated: readonly string[];
}

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const comparisons = compare(key, answer);
  const score = sum(comparisons.map((one) => one.score)) / comparisons.length;
  if (score === 1) {
    const count = key.answer.bodies?.length ?? 0;
    const remarks = `Yes: ${code(shortName(key.subject.method))} has ${countedBodies(count)}.`;
    return { score, remarks, misconception: null };
  }
  const errorsIn = (given: Answer): string[] =>
    compare(key, given).flatMap(({ part, missing, extra, repeated }) => [
      ...missing.map((type) => `${part} without ${folded(type)}`),
      ...[...extra, ...repeated].map((type) => `${part} with ${folded(type)}`),
    ]);
  return {
    score,
    remarks: sentences(
      ...comparisons.map((one) => remarksOn(key.subject, one)),
      reasonAmong(key, comparisons),
    ),
    misconception: diagnose(key.mistakes, answer, errorsIn),
  };
}

function compare(key: Key<Subject, Answer>, answer: Answer): Comparison[] {
  return PARTS.flatMap((part) => {
    const expected = key.answer[part]?.map(showType);
    if (!expected) return [];
    const given = entriesOf(key.subject, part, answer[part] ?? []);
    const isIn = (list: readonly string[], type: string): boolean =>
      list.some((other) => folded(other) === folded(type));
    const missing = expected.filter((type) => !isIn(given, type));
    const extra = given.filter((type) => !isIn(expected, type));
    const repeated = given.filter(
      (type, index) => isIn(expected, type) && isIn(given.slice(0, index), type),
    );
    const faults = missing.length + extra.length + repeated.length;
    const score = answer[part] ? Math.max(0, 1 - faults / Math.max(1, expected.length)) : 0;
    return [{ part, score, missing, extra, repeated }];
  });
}

/** `Weigh<int>` is the entry `int`. The anchor may be listed among its companions, or not. */
function entriesOf({ method, anchor }: Subject, part: Part, types: readonly Type[]): string[] {
  const name = folded(at(method.split('.'), -1));
  return types
    .flatMap((type) => (folded(type.name) === name && type.args.length > 0 ? type.args : [type]))
    .map(showType)
    .filter((type) => part === 'bodies' || !anchor || folded(type) !== folded(showType(anchor)));
}

function folded(type: string): string {
  return type.toLowerCase();
}

function remarksOn(subject: Subject, comparison: Comparison): string {
  const { part, score, missing, extra, repeated } = comparison;
  const tag = TAG_OF[part];
  if (score === 1) return `${tag} is right.`;
  const denial =
    part === 'companions' && subject.anchor
      ? `Not sharing with ${code(withArgument(subject.method, subject.anchor))}`
      : 'Without a body';
  const described = (types: readonly string[]): string =>
    listOf(unique(types).map(quoted), MAX_ENTRIES_NAMED);
  return sentences(
    missing.length + extra.length + repeated.length === 0 &&
      `${tag} is empty, and should say \`none\`.`,
    missing.length > 0 && `Missing from ${tag}: ${described(missing)}.`,
    extra.length > 0 && `${denial}: ${described(extra)}.`,
    repeated.length > 0 && `Listed more than once in ${tag}: ${described(repeated)}.`,
  );
}

/** Why the first type that is misplaced has the body that it has. */
function reasonAmong(
  { reasons = {} }: Key<Subject, Answer>,
  comparisons: readonly Comparison[],
): string | false {
  const misplaced = comparisons
    .flatMap(({ part, missing, extra }) => (part === 'bodies' ? extra : [...extra, ...missing]))
    .map(folded);
  return Object.entries(reasons).find(([type]) => misplaced.includes(folded(type)))?.[1] ?? false;
}
