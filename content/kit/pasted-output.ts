/** What the types that ask for a program's output do with a pasted one. */
import { z } from 'zod';
import type { Run, Runnable } from '../evidence';
import type { Input } from '../presentation';
import { decline } from '../question-type';
import { linesOf, printedBy, VERBATIM_HINT } from './output';

export const MOST_LINES = 20;
const MOST_COLUMNS = 120;

/** The subject of such a question. */
export const VERBATIM = 'verbatim';
export const verbatimSchema = z.literal(VERBATIM);
export type Verbatim = typeof VERBATIM;

export const ABOUT_OUTPUT = 'the output';
export const VERBATIM_RULE =
  'Only standard output counts. Punctuation matters, and letter case, spacing and blank lines do not.';

export function outputInput(hint: string, verbatim: boolean): Input {
  const input = { kind: 'text', label: 'Output', multiline: true } as const;
  return verbatim ? { ...input, hint: VERBATIM_HINT, verbatim } : { ...input, hint };
}

/** The program's run. It declines unless a learner could write out what that prints. */
export async function shortRun(program: Runnable): Promise<Run> {
  const run = await program.run();
  const lines = linesOf(printedBy(run));
  if (run.succeeded && lines.length === 0) decline('The program prints nothing.');
  if (lines.length > MOST_LINES) {
    decline(`The program prints ${lines.length} lines, and an answer has at most ${MOST_LINES}.`);
  }
  if (lines.some((line) => line.length > MOST_COLUMNS)) {
    decline(`The program prints a line of more than ${MOST_COLUMNS} characters.`);
  }
  if (/[^\P{Cc}\t\n]/u.test(run.stdout)) decline('The program prints a control character.');
  return run;
}
