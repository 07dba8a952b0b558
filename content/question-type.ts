/**
 * What a question type provides. Three kinds of data pass through it:
 *
 * - the `Subject` is what the question asks about, such as a function's name. It is no secret.
 * - the `Plan` is what the generator meant. Only the wrong solvers and the explanation see it.
 * - an `Answer` is the right one, a misconception's or a learner's, all in one form.
 */
import type { Analysis, Facts } from '@specimen/compiler';
import type { z } from 'zod';
import type { Random } from './kit/random';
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

/** The program with one line changed, for a key that turns on what that line does. */
export interface Probe {
  readonly line: number;
  readonly source: string;
}

export interface Draft<Subject, Plan> {
  readonly source: string;
  readonly subject: Subject;
  readonly plan: Plan;
  /** The draft is dropped unless one of these misconceptions gets it wrong. */
  readonly targets: readonly MisconceptionId[];
  readonly probes?: readonly Probe[];
}

/** All that a key may depend on. Our compiler and the real one can each supply it. */
export interface Evidence {
  readonly facts: Facts;
  /** What the program printed; `null` if it was not run. */
  readonly output: string | null;
  /** The facts of each probe, if the program itself diverges. */
  readonly probes: readonly { readonly line: number; readonly facts: Facts }[];
}

export interface Solved<Subject, Plan, Answer> extends Draft<Subject, Plan> {
  readonly analysis: Analysis;
  readonly answer: Answer;
}

export interface Mistake<Answer> {
  readonly misconception: MisconceptionId;
  readonly answer: Answer;
}

export interface Key<Subject, Answer> {
  readonly subject: Subject;
  readonly answer: Answer;
  /** Where two misconceptions give the same answer, the first is the likelier. */
  readonly mistakes: readonly Mistake<Answer>[];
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

export interface QuestionType<Subject, Plan, Answer> extends QuestionInfo {
  /** Goes up whenever a seed would give a different variant. */
  readonly version: number;
  /** Whether `solve` reads the program's output. */
  readonly runs: boolean;
  readonly subjectSchema: z.ZodType<Subject>;
  readonly answerSchema: z.ZodType<Answer>;

  /** Aims at the level; `measure` has the last word. `null` gives up on this draw. */
  generate(random: Random, level: Level): Draft<Subject, Plan> | null;
  /** The level that the compiler's trace shows; `null` if it fits none. */
  measure(analysis: Analysis, subject: Subject): Level | null;
  /** `null` if the question has no single right answer. */
  solve(evidence: Evidence, subject: Subject): Answer | null;
  /** A last check, for what only the trace and the answer together can show. */
  isFair?(solved: Solved<Subject, Plan, Answer>): boolean;
  /** The deliberately wrong solvers. Those that happen to be right are dropped afterwards. */
  misconceive(solved: Solved<Subject, Plan, Answer>): Mistake<Answer>[];
  present(subject: Subject): Prompt;
  /** The text has been tidied: see `tidy`. */
  parse(text: string): Answer;
  /** As one would type it. */
  write(answer: Answer): string;
  grade(key: Key<Subject, Answer>, answer: Answer): Grade;
  explain(solved: Solved<Subject, Plan, Answer>): Explanation;
}
