/**
 * What a question type provides. Its language settles what its analysis and its evidence are.
 * Three kinds of data are its own:
 *
 * - the `Subject` is what the question asks about, such as a function's name. It is no secret.
 * - the `Plan` is what the generator meant. Only the wrong solvers and the explanation see it.
 *   A program that an instructor pasted has no generator, so its plan is an empty one.
 * - an `Answer` is the right one, a misconception's or a learner's, all in one form.
 */
import type { CompiledBody } from '@specimen/compiler';
import type { z } from 'zod';
import type { AnalysisOf, Evidence, Examined, FactsOf, Probe, Runnable } from './evidence';
import type { Random } from './kit/random';
import type { LmsForm } from './lms-form';
import type { MisconceptionId } from './misconceptions';
import type { Explanation, Language, Level, Prompt } from './presentation';
import type { TagId } from './tags';
import type { TopicId } from './topics';
import type { TrialRequest, Trials } from './trials';

export interface QuestionInfo {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly topic: TopicId;
  /** What its skill cards are filed under, besides the topic. */
  readonly tags?: readonly TagId[];
  readonly language: Language;
}

/** A question about a program. */
export interface Asking<Subject, Plan> {
  readonly subject: Subject;
  readonly plan: Plan;
  readonly probes?: readonly Probe[];
}

export interface Draft<Subject, Plan> extends Asking<Subject, Plan> {
  readonly source: string;
  /** The draft is dropped unless one of these misconceptions gets it wrong. */
  readonly targets: readonly MisconceptionId[];
}

/** A draft whose subject quotes the compiler, and so has to wait for the analysis. */
export interface OpenDraft<L extends Language, Subject, Plan> extends Omit<
  Draft<Subject, Plan>,
  'subject'
> {
  subjectIn(analysis: AnalysisOf<L>): Subject;
}

/** An instructor's own program, which our compiler accepts. Nothing else is known of it. */
export interface Pasted<L extends Language> extends Examined<L>, Runnable {
  readonly source: string;
  /** The source with spaces in place of its comments and of the text of its literals. */
  readonly code: string;
  /** The facts of a changed copy, for trying out a probe; `null` if the compiler rejects it. */
  readonly factsOf: (source: string) => FactsOf<L> | null;
}

/** One thing that could be asked of a pasted program. */
export interface Candidate<Subject, Plan> {
  /** Prose that tells it from the type's other candidates: "`wrap`", "the output". */
  readonly about: string;
  ask(): Asking<Subject, Plan> | Promise<Asking<Subject, Plan>>;
}

/** There is no fair question here. The message is prose that tells the instructor why. */
export class Unaskable extends Error {}

export function decline(reason: string): never {
  throw new Unaskable(reason);
}

export interface Solved<L extends Language, Subject, Plan, Answer> extends Asking<Subject, Plan> {
  readonly source: string;
  /** If so, nothing that only the type's generator ensures may be taken for granted. */
  readonly isPasted: boolean;
  readonly analysis: AnalysisOf<L>;
  readonly trials: Trials<CompiledBody>;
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
  /** As in the prompt's input. */
  readonly verbatim?: true;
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
  /** What a pasted program offers, the best first. It declines if that is nothing. */
  subjectsIn(program: Pasted<L>): Candidate<Subject, Plan>[];
  /** The level that the compiler's trace shows; `null` if it fits none. Only for drafts. */
  measure(analysis: AnalysisOf<L>, subject: Subject): Level | null;
  /** Whether a draft's analysis proves that a probe has the draft's own facts, and need not be compiled. */
  isMoot?(probe: Probe, analysis: AnalysisOf<L>): boolean;
  /** The strategies under which `solve` needs the program's bodies, or its counts. */
  trialsFor?(subject: Subject): TrialRequest[];
  /** `null` if the question has no single right answer. */
  solve(evidence: Evidence<L>, subject: Subject): Answer | null;
  /** A draft's last check, for what only the trace and the answer together can show. */
  isFair?(solved: Solved<L, Subject, Plan, Answer>): boolean;
  /** The deliberately wrong solvers. Those that happen to be right are dropped afterwards. */
  misconceive(solved: Solved<L, Subject, Plan, Answer>): Mistake<Answer>[];
  justify?(solved: Solved<L, Subject, Plan, Answer>): Reasons;
  present(subject: Subject): Prompt;
  /** The text has been tidied: see `tidy`. It is `verbatim` if the prompt's input says so. */
  parse(text: string, verbatim?: boolean): Answer;
  /** As one would type it. */
  write(answer: Answer): string;
  grade(key: Key<Subject, Answer>, answer: Answer): Grade;
  explain(solved: Solved<L, Subject, Plan, Answer>): Explanation;
  /** The question in a form that Moodle and Canvas grade fairly. */
  forLms(posed: Posed<Subject, Answer>): LmsForm;
}
