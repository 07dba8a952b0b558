/** Checks the questions about pasted programs: each key is solved again from the real compiler's evidence. */
import type { Offering } from '@/content/pasting';
import type { Language, Variant } from '@/content/presentation';
import type { Submitted } from './judge';
import { judgeFor } from './verify';

export interface CheckedKey {
  readonly variant: Variant;
  /** The real compiler's key; `null` if its evidence gives none. */
  readonly theirs: string | null;
  /** Why the real compiler rejects one of the question's probes. */
  readonly complaint: string | null;
}

/** For each program, its keys, or else why the real compiler rejects it. */
export async function verifyPasted(
  language: Language,
  offerings: readonly Offering[],
): Promise<(CheckedKey[] | string)[]> {
  const judge = judgeFor(language);
  const programs = offerings.map(({ program, outcomes }) => {
    const whole: Submitted<Language> = { variant: program, analysis: program.analysis, probes: [] };
    return { whole, questions: outcomes.filter((outcome) => 'variant' in outcome) };
  });
  const verdicts = await judge.askAbout(
    programs.flatMap(({ whole, questions }) => [
      whole,
      ...questions.filter(({ probes, trials }) => probes.length + Object.keys(trials).length > 0),
    ]),
  );
  return programs.map(({ whole, questions }) => {
    const judged = judge.evidenceOf(whole, verdicts);
    if (typeof judged === 'string') return judged;
    return questions.map(({ variant, ...question }): CheckedKey => {
      const evidence = judge.evidenceOf({ ...question, variant }, verdicts);
      return typeof evidence === 'string'
        ? { variant, theirs: null, complaint: evidence }
        : { variant, theirs: question.answerFrom(evidence), complaint: null };
    });
  });
}
