/**
 * Each blank is an equal share. A call's blank is right if it proves what the callee needs, by any
 * proof at all, so it is checked against the setting and never against GHC's.
 *
 * The learner names the parameters. A *naming* says which name stands for each constraint. The
 * parameters' blank is right only under the naming that goes by position, but the calls are marked
 * under whichever naming suits them best, so that one slip among the parameters costs one blank.
 */
import { diagnose } from '../../kit/entries';
import { faultIn, type Setting } from '../../kit/haskell/entailment';
import { applied, withoutUnique } from '../../kit/haskell/read';
import { isSameName, showConstraint, showTerms, type Dictionary } from '../../kit/haskell/types';
import { at, unique } from '../../kit/lists';
import { code, counted, listOf, quoted, sentences } from '../../kit/prose';
import { named, namesIn } from '../../kit/types';
import type { Grade, Key } from '../../question-type';
import { PARAMETERS, termsAt, type Answer, type Call, type Subject } from './model';

/** No more names than this are tried as parameters. */
const MAX_NAMES = 7;
/** Stands for any parameter that meets no constraint of the context. */
const SPARE = '_';
const EMPTY = 'It is empty.';

/** For each given, the learner's name, or the empty string. */
type Naming = readonly string[];

interface Marked {
  readonly tag: string;
  /** Under GHC's names for the parameters. */
  readonly text: string;
  readonly fault: string | null;
}

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const blanks = markBlanks(key.subject, answer);
  const wrong = blanks.filter(({ fault }) => fault !== null);
  const spare = answer.filter(({ tag }) => !blanks.some((blank) => blank.tag === tag));
  const right = blanks.length - wrong.length;
  const score = right / (blanks.length + spare.length);
  const ghcs = (tag: string): string => showTerms(termsAt(key.answer, tag));

  const remarks = sentences(
    score === 1
      ? 'Yes: every blank is right.'
      : `You have ${right} of the ${blanks.length} blanks right.`,
    ...blanks.map(({ tag, text, fault }) => {
      if (fault !== null) return `${tag}: ${fault} GHC has ${code(ghcs(tag))}.`;
      return (
        !isSameName(text, ghcs(tag)) && `${tag} is valid, though GHC picks ${code(ghcs(tag))}.`
      );
    }),
    ...spare.map(({ tag }) => `There is no blank ${tag}.`),
  );
  const errorsIn = (any: Answer): string[] =>
    markBlanks(key.subject, any).flatMap(({ tag, text, fault }) =>
      fault === null ? [] : `${tag} ${text.toLowerCase()}`,
    );
  return { score, remarks, misconception: diagnose(key.mistakes, answer, errorsIn) };
}

function markBlanks({ calls, setting }: Subject, answer: Answer): Marked[] {
  const declared = termsAt(answer, PARAMETERS).flatMap(namesIn);
  const used = answer.flatMap(({ terms }) => terms.flatMap(namesIn));
  const names = unique((declared.length > 0 ? declared : used).filter(mayBeParameter));

  const markings = namingsOf(names.slice(0, MAX_NAMES), setting.givens.length).map((naming) => {
    const marked = calls.map((call) => markCall(call, termsAt(answer, call.tag), naming, setting));
    const areCallsRight = marked.every(({ fault }) => fault === null);
    const order = declared.map((name) => renamed(name, naming, setting));
    const text = (order.includes(SPARE) ? order.sort() : order).join(' ');
    const fault = faultInParameters(declared, naming, setting, areCallsRight);
    const blanks = [{ tag: PARAMETERS, text, fault }, ...marked];
    const agreeing = naming.filter(
      (name, i) => classClaimed(name, setting) === classAt(setting, i),
    );
    return { blanks, right: blanks.filter((one) => one.fault === null).length, agreeing };
  });
  markings.sort((a, b) => b.right - a.right || b.agreeing.length - a.agreeing.length);
  return at(markings, 0).blanks;
}

function mayBeParameter(name: string): boolean {
  return !/^\$(f|p\d)/i.test(name);
}

/** Every way to give distinct names to the givens, as far as they go. The one by position comes first. */
function namingsOf(names: readonly string[], givens: number): Naming[] {
  if (givens === 0) return [[]];
  return (names.length < givens ? [...names, ''] : names).flatMap((name) =>
    namingsOf(
      names.filter((other) => other !== name),
      givens - 1,
    ).map((rest) => [name, ...rest]),
  );
}

function classAt({ givens }: Setting, index: number): string {
  return at(givens, index).constraint.class;
}

/** `Ord`, for a name such as `$dOrd` or `$dOrd_2`. */
function classClaimed(name: string, { classes }: Setting): string | undefined {
  const stem = name.replace(/^\$?d|_.*|\d+$/gi, '');
  return classes.find((owner) => isSameName(owner.name, stem))?.name;
}

/** Names are free, but one that claims another class is taken at its word unless the calls bear it out. */
function faultInParameters(
  declared: readonly string[],
  naming: Naming,
  setting: Setting,
  areCallsRight: boolean,
): string | null {
  if (declared.length === 0) return EMPTY;
  const constraints = listOf(
    setting.givens.map(({ constraint }) => code(showConstraint(constraint))),
  );
  if (declared.length !== naming.length) {
    return `The context has ${counted(naming.length, 'constraint')}, ${constraints}, and you give ${counted(declared.length, 'parameter')}.`;
  }
  if (!declared.every(mayBeParameter) || unique(declared).length < declared.length) {
    return 'Each parameter needs a new name of its own.';
  }
  const fits = declared.every((name, index) => {
    const claimed = classClaimed(name, setting);
    return (
      name === naming[index] && (areCallsRight || !claimed || claimed === classAt(setting, index))
    );
  });
  return fits
    ? null
    : `The parameters are for ${constraints}${naming.length > 1 ? ', in that order' : ''}.`;
}

/** A unique may be on the parameter, on its use, or on both. */
function indexIn(naming: Naming, name: string): number {
  const likenesses = [
    (one: string): boolean => one === name,
    (one: string): boolean => isSameName(one, name),
    (one: string): boolean =>
      isSameName(withoutUnique(one), name) || isSameName(one, withoutUnique(name)),
  ];
  return likenesses.map((isLike) => naming.findIndex(isLike)).find((index) => index >= 0) ?? -1;
}

function renamed(name: string, naming: Naming, { givens }: Setting): string {
  return givens[indexIn(naming, name)]?.name ?? (mayBeParameter(name) ? SPARE : name);
}

function markCall(
  { tag, callee, needs }: Call,
  terms: readonly Dictionary[],
  naming: Naming,
  setting: Setting,
): Marked {
  if (terms.length === 0) return { tag, text: '', fault: EMPTY };
  // A lone dictionary needs no brackets round it.
  const isBare = needs.length === 1 && !mayBeParameter(at(terms, 0).name);
  const passed = isBare ? [applied(terms, 'a dictionary')] : terms;
  const mapped = (term: Dictionary, rename: (name: string) => string): Dictionary =>
    named(rename(term.name), ...term.args.map((arg) => mapped(arg, rename)));
  const text = showTerms(
    passed.map((term) => mapped(term, (name) => renamed(name, naming, setting))),
  );
  if (passed.length !== needs.length) {
    const wanted = listOf(needs.map((need) => code(showConstraint(need))));
    return {
      tag,
      text,
      fault: `${quoted(callee)} needs ${wanted}, and you pass ${counted(passed.length, 'argument')}.`,
    };
  }

  const givens = setting.givens.map((given, index) => ({ ...given, name: at(naming, index) }));
  const faults = needs.map((need, index) => {
    const dictionary = mapped(at(passed, index), (name) => naming[indexIn(naming, name)] ?? name);
    return faultIn({ ...setting, givens }, dictionary, need);
  });
  return { tag, text, fault: faults.find((fault) => fault !== null) ?? null };
}
