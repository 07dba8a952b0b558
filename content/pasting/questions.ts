/**
 * The questions that a pasted program offers. Each type names its candidates. A candidate becomes a
 * question only if it has one right answer, if that answer earns full marks when it is typed, and if
 * Moodle and Canvas can pose it too. Every other is declined, with the reason.
 */
import type { Compiler } from '@specimen/compiler';
import { examine, isDiagnostic, Stopped, type FactsOf } from '../evidence';
import { evidenceFor, freeze, keyOf, solverOf, type Checkable } from '../freezing';
import { mark } from '../grading';
import { capitalised, quoted } from '../kit/prose';
import type { LmsInput } from '../lms-form';
import type { Language, Variant } from '../presentation';
import {
  decline,
  Unaskable,
  Unreadable,
  type Candidate,
  type Pasted,
  type QuestionType,
} from '../question-type';
import { REGISTRY } from '../registry';
import { lmsFormOf } from '../sets/lms';
import { codeOf } from './text';

/** Of one type. */
const MOST_CANDIDATES = 12;
/** Moodle has no share for an eleventh. */
const MOST_TICKS = 10;
/** Moodle's gaps have no way to write these. */
const UNFIT_FOR_GAPS = /~|^[=%]|\\$/;

export interface Declined {
  readonly type: string;
  /** `null` if the type has nothing to ask at all. */
  readonly about: string | null;
  /** Prose. */
  readonly reason: string;
  /** A bug of ours, if that is the reason. It costs only this question. */
  readonly fault?: unknown;
}

export type Outcome<L extends Language> = Checkable<L> | Declined;

/** Throws the compiler's `Diagnostic` if the program is rejected or refused. */
export function pasted<L extends Language>(
  compiler: Compiler,
  language: L,
  source: string,
): Pasted<L> {
  function factsOf(changed: string): FactsOf<L> | null {
    try {
      return examine(compiler, language, changed).facts;
    } catch (error) {
      if (isDiagnostic(error)) return null;
      throw error;
    }
  }
  const code = codeOf(language, source);
  return { ...examine(compiler, language, source), source, code, factsOf };
}

/** In the order of the registry. Each type of the language has at least one outcome. */
export async function askAll(
  compiler: Compiler,
  language: Language,
  program: Pasted<Language>,
): Promise<Outcome<Language>[]> {
  const outcomes: Outcome<Language>[] = [];
  for (const type of REGISTRY.filter((each) => each.language === language)) {
    const candidates = candidatesIn(type, program);
    if (!Array.isArray(candidates)) {
      outcomes.push(candidates);
      continue;
    }
    for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
      outcomes.push(await attempt(type, compiler, program, candidate));
    }
    if (candidates.length > MOST_CANDIDATES) {
      const reason = `Only the first ${MOST_CANDIDATES} subjects of a type are tried.`;
      outcomes.push({
        type: type.id,
        about: `${candidates.length - MOST_CANDIDATES} more`,
        reason,
      });
    }
  }
  return outcomes;
}

export async function askAbout<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  program: Pasted<L>,
  about: string,
): Promise<Outcome<L>> {
  const candidates = candidatesIn(type, program);
  if (!Array.isArray(candidates)) return candidates;
  const candidate = candidates.find((one) => one.about === about);
  if (candidate) return attempt(type, compiler, program, candidate);
  return { type: type.id, about, reason: 'The program no longer offers this question.' };
}

function candidatesIn<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  program: Pasted<L>,
): Candidate<S, P>[] | Declined {
  try {
    const all = type.subjectsIn(program);
    if (all.length === 0) throw new Error(`${type.id} has neither a candidate nor a reason`);
    return all.filter((one) => all.find(({ about }) => about === one.about) === one);
  } catch (error) {
    return { type: type.id, about: null, ...whyNot(error) };
  }
}

function attempt<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  program: Pasted<L>,
  candidate: Candidate<S, P>,
): Promise<Outcome<L>> {
  return pose(type, compiler, program, candidate).catch((error: unknown) => ({
    type: type.id,
    about: candidate.about,
    ...whyNot(error),
  }));
}

function whyNot(error: unknown): Pick<Declined, 'reason' | 'fault'> {
  if (error instanceof Unaskable) return { reason: error.message };
  if (error instanceof Unreadable) {
    return { reason: 'It involves a type or a name that an answer has no way to spell.' };
  }
  if (error instanceof Stopped || isDiagnostic(error)) {
    return { reason: `${capitalised(error.message)}.` };
  }
  return { reason: 'Specimen failed to work this question out.', fault: error };
}

async function pose<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  program: Pasted<L>,
  candidate: Candidate<S, P>,
): Promise<Checkable<L>> {
  const { source, analysis } = program;
  const asking = await candidate.ask();
  const evidence = await evidenceFor(type, compiler, program, asking);
  const { probes, trials } = evidence;
  if (evidence.run?.succeeded === false && type.runs === 'to-the-end') {
    decline('The program fails before its end.');
  }
  const answer = type.solve(evidence, asking.subject) ?? decline('It has no single right answer.');
  const solved = { ...asking, source, analysis, trials, answer, isPasted: true };
  const origin = { seed: null, level: null, about: candidate.about };
  const variant: Variant = { ...freeze(type, solved, keyOf(type, solved)), ...origin };

  if (mark(type, variant.key, variant.answer).score < 1) {
    const written = quoted(variant.answer.replaceAll('\n', ' / '));
    decline(`Its answer, ${written}, would be misread if a learner typed it.`);
  }
  checkFit(lmsFormOf(variant).input);
  const answerFrom = solverOf(type, asking.subject);
  return { ...program, variant, probes, trials, answerFrom };
}

function checkFit(input: LmsInput): void {
  if (input.kind === 'tick-all' && input.choices.filter((one) => one.isRight).length > MOST_TICKS) {
    decline(`Its answer has more than ${MOST_TICKS} entries.`);
  }
  const inGaps = [
    ...(input.kind === 'typed' ? input.parts.flatMap(({ spellings }) => spellings) : []),
    ...(input.kind === 'menus' ? input.menus.flatMap(({ choices }) => choices) : []).map(
      ({ text }) => text,
    ),
  ];
  const unfit = inGaps.find((text) => UNFIT_FOR_GAPS.test(text));
  if (unfit) decline(`Moodle cannot take ${quoted(unfit)} as an answer.`);
}
