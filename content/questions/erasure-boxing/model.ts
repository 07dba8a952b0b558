import type { BoxingSite, ErasedMethod, ErasureAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import { methodNamed } from '../../kit/java/sites';
import type { Solved } from '../../question-type';

export const MAIN = 'Main.main';

export const answerSchema = z.object({ boxings: z.int(), unboxings: z.int() });
export type Answer = z.infer<typeof answerSchema>;

export interface Plan {
  /** How often each line of a loop is run. */
  readonly turns: ReadonlyMap<number, number>;
  /** For a line that converts less than it seems to, why. */
  readonly remarks: ReadonlyMap<number, string>;
}

export type SolvedBoxing = Solved<'java', null, Plan, Answer>;

export function mainOf(analysis: ErasureAnalysis): ErasedMethod {
  return methodNamed(analysis, MAIN);
}

export function conversionsOf({ sites }: ErasedMethod): BoxingSite[] {
  return sites.filter((site): site is BoxingSite => site.kind === 'box' || site.kind === 'unbox');
}

export function tally(conversions: readonly BoxingSite[]): Answer {
  const boxings = conversions.filter(({ kind }) => kind === 'box').length;
  return { boxings, unboxings: conversions.length - boxings };
}
