/**
 * What a question type provides. Its language settles what its analysis and its evidence are.
 * Three kinds of data are its own:
 *
 * - the `Subject` is what the question asks about, such as a function's name. It is no secret.
 * - the `Plan` is what the generator meant. Only the wrong solvers and the explanation see it.
 * - an `Answer` is the right one, a misconception's or a learner's, all in one form.
 */
import type { z } from 'zod';
import type { AnalysisOf, Evidence, Probe } from './evidence';
import type { Random } from './kit/random';
import type { LmsForm } from './lms-form';
import type { MisconceptionId } from './misconceptions';
import type { Explanation, Language, Level, Prompt } from './presentation';
import type { TopicId } from './topics';

export interface QuestionInfo {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly topic: TopicId;
  readonly language: Language;
}

export interface Draft<Subject, Plan> {
  readonly source: string;
  readonly subject: Subject;
  readonly plan: Plan;
  /** The draft is dropped unless one of these misconceptions gets it wrong. */
  readonly targets: readonly MisconceptionId[];
  readonly probes?: readonly Probe[];
}

/** A draft whose subject quotes the compiler, and so has to wait for the analysis. */
export interface OpenDraft<L extends Language, Subject, Plan> extends Omit<
  Draft<Subject, Plan>,
  'subject'
> {
  subjectIn(analysis: AnalysisOf<L>): Subject;
}

export interface Solved<L extends Language, Subject, Plan, Answer> extends Draft<Subject, Plan> {
  readonly analysis: AnalysisOf<L>;
  readonly answer: Answer;
}

export interface Mistake<Answer> {
  readonly misconception: MisconceptionId;
  readonly answer: Answer;
}

/** Why each part of the right answer is as it is, for feedback to quote. The type names the parts. */
export type Reasons = Readonly<Record<string, string>>;

export interface Key<Subject, Answer> {
  readonly subject: Subject;
  readonly answer: Answer;
  /** Where two misconceptions give the same answer, the first is the likelier. */
  readonly mistakes: readonly Mistake<Answer>[];
  readonly reasons?: Reasons;
}

/** A frozen variant, for wording it another way. */
export interface Posed<Subject, Answer> {
  readonly source: string;
  readonly prompt: Prompt;
  readonly key: Key<Subject, Answer>;
  /** Fixed by the variant. */
  readonly random: Random;
}

export interface Grade {
  /** From 0 to 1. */
  readonly score: number;
  /** What is right and wrong in this answer. The misconception's correction is added to it. */
  readonly remarks: string;
  readonly misconception: MisconceptionId | null;
}

/** Thrown by `parse`. The message tells the learner how to write the answer. */
export class Unreadable extends Error {}

export interface QuestionType<L extends Language, Subject, Plan, Answer> extends QuestionInfo {
  readonly language: L;
  /** Goes up whenever a seed would give a different variant. */
  readonly version: number;
  /** Whether `solve` reads the program's run, and if so, whether a run that fails is an error. */
  readonly runs: 'never' | 'to-the-end' | 'and-may-fail';
  readonly subjectSchema: z.ZodType<Subject>;
  readonly answerSchema: z.ZodType<Answer>;

  /** Aims at the level; `measure` has the last word. `null` gives up on this draw. */
  generate(random: Random, level: Level): Draft<Subject, Plan> | OpenDraft<L, Subject, Plan> | null;
  /** The level that the compiler's trace shows; `null` if it fits none. */
  measure(analysis: AnalysisOf<L>, subject: Subject): Level | null;
  /** `null` if the question has no single right answer. */
  solve(evidence: Evidence<L>, subject: Subject): Answer | null;
  /** A last check, for what only the trace and the answer together can show. */
  isFair?(solved: Solved<L, Subject, Plan, Answer>): boolean;
  /** The deliberately wrong solvers. Those that happen to be right are dropped afterwards. */
  misconceive(solved: Solved<L, Subject, Plan, Answer>): Mistake<Answer>[];
  justify?(solved: Solved<L, Subject, Plan, Answer>): Reasons;
  present(subject: Subject): Prompt;
  /** The text has been tidied: see `tidy`. */
  parse(text: string): Answer;
  /** As one would type it. */
  write(answer: Answer): string;
  grade(key: Key<Subject, Answer>, answer: Answer): Grade;
  explain(solved: Solved<L, Subject, Plan, Answer>): Explanation;
  /** The question in a form that Moodle and Canvas grade fairly. */
  forLms(posed: Posed<Subject, Answer>): LmsForm;
}
