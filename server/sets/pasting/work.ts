/** Runs in a worker. */
import type { Compiler } from '@specimen/compiler';
import { isDiagnostic } from '@/content/evidence';
import { questionsIn } from '@/content/pasting';
import { askAbout, pasted, type Declined } from '@/content/pasting/questions';
import type { Variant } from '@/content/presentation';
import { questionType } from '@/content/registry';
import type { Refusable } from '../../compute/refusal';
import { log } from '../../log';
import type { Paste, PastedText, Rejection } from './schemas';

export interface PastedQuestion {
  readonly type: string;
  readonly about: string;
  readonly source: string;
}

export interface PastingJobs {
  listQuestions: { input: PastedText; output: Paste | Rejection };
  poseQuestion: { input: PastedQuestion; output: Refusable<Variant> };
}

export async function listQuestions(
  compiler: Compiler,
  { text, language }: PastedText,
): Promise<Paste | Rejection> {
  const offering = await questionsIn(compiler, text, language);
  if ('kind' in offering) return offering;
  const { program, outcomes } = offering;
  return {
    language: offering.language,
    source: program.source,
    questions: outcomes
      .filter((outcome) => 'variant' in outcome)
      .map(({ variant: { type, about = '', answer } }) => ({ type, about, answer })),
    declined: outcomes.filter((outcome) => 'reason' in outcome).map(withFaultLogged),
  };
}

/** It was listed before, so it is refused only after an upgrade, or if its run is now too slow. */
export async function poseQuestion(
  compiler: Compiler,
  question: PastedQuestion,
): Promise<Refusable<Variant>> {
  const type = questionType(question.type);
  try {
    const program = pasted(compiler, type.language, question.source);
    const outcome = await askAbout(type, compiler, program, question.about);
    return 'variant' in outcome
      ? { value: outcome.variant }
      : { refusal: withFaultLogged(outcome).reason };
  } catch (error) {
    if (isDiagnostic(error)) return { refusal: `The compiler stopped: ${error.message}.` };
    throw error;
  }
}

function withFaultLogged({ type, about, reason, fault }: Declined): Paste['declined'][number] {
  if (fault !== undefined) log.error({ type, err: fault }, 'A type failed on a pasted program');
  return { type, about, reason };
}
