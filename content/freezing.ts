/** From a subject to a frozen variant: the steps that a generated and a pasted program share. */
import type { CompiledBody, Compiler } from '@specimen/compiler';
import {
  examine,
  type Evidence,
  type Examined,
  type ExaminedProbe,
  type Probe,
  type Runnable,
} from './evidence';
import { asJson } from './json';
import { isVerbatim, type Language, type Variant } from './presentation';
import type { Key, QuestionType, Solved } from './question-type';
import { runTrials, type Trials } from './trials';

/** A variant, and the means to work out its key again from another compiler's evidence. */
export interface Checkable<L extends Language> extends Examined<L>, Runnable {
  readonly variant: Variant;
  readonly probes: readonly ExaminedProbe<L>[];
  readonly trials: Trials;
  /** The answer as one would type it; `null` if the evidence allows no single answer. */
  answerFrom(evidence: Evidence<L>): string | null;
}

interface Inquiry<S> {
  readonly subject: S;
  readonly probes?: readonly Probe[];
  readonly isMoot?: (probe: Probe) => boolean;
}

/** Our own compiler's evidence: as much of it as the type reads. */
export async function evidenceFor<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  compiler: Compiler,
  program: Examined<L> & Runnable,
  { subject, probes = [], isMoot }: Inquiry<S>,
): Promise<Evidence<L> & { readonly trials: Trials<CompiledBody> }> {
  const { facts, dispatch } = program;
  const isRustThatBuilds = 'instances' in facts;
  return {
    facts,
    dispatch,
    probes: (isRustThatBuilds ? [] : probes).map((probe) => ({
      ...probe,
      facts: isMoot?.(probe) ? facts : examine(compiler, type.language, probe.source).facts,
    })),
    run: type.runs === 'never' ? null : await program.run(),
    trials: await runTrials(program, type.trialsFor?.(subject) ?? []),
  };
}

export function keyOf<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  solved: Solved<L, S, P, A>,
): Key<S, A> {
  const bare: Key<S, A> = {
    subject: solved.subject,
    answer: solved.answer,
    mistakes: [],
    ...(isVerbatim(type.present(solved.subject).input) && { verbatim: true }),
  };
  const mistakes = type
    .misconceive(solved)
    .filter(({ answer }) => type.grade(bare, answer).score < 1);
  return { ...bare, mistakes, ...(type.justify && { reasons: type.justify(solved) }) };
}

/** All of a variant but where it came from. */
export function freeze<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  solved: Solved<L, S, P, A>,
  key: Key<S, A>,
): Omit<Variant, 'seed' | 'level'> {
  return {
    type: type.id,
    generatorVersion: type.version,
    language: type.language,
    source: solved.source,
    prompt: type.present(solved.subject),
    answer: type.write(solved.answer),
    key: asJson(key),
    explanation: type.explain(solved),
    probes: solved.probes?.map(({ line, source }) => ({ line, source })),
  };
}

export function solverOf<L extends Language, S, P, A>(
  type: QuestionType<L, S, P, A>,
  subject: S,
): Checkable<L>['answerFrom'] {
  return (evidence) => {
    const answer = type.solve(evidence, subject);
    return answer === null ? null : type.write(answer);
  };
}
