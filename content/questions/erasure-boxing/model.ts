import type { BoxingSite, ErasedMethod, ErasureAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import { methodNameSchema, type MethodName } from '../../kit/java/pasted';
import { methodNamed } from '../../kit/java/sites';
import type { Solved } from '../../question-type';

const MAIN: MethodName = { key: 'Main.main', name: '`main`' };

/** The method whose conversions are counted; `null` for the `main` of a generated program. */
export const subjectSchema = methodNameSchema.nullable();
export type Subject = z.infer<typeof subjectSchema>;

export const answerSchema = z.object({ boxings: z.int(), unboxings: z.int() });
export type Answer = z.infer<typeof answerSchema>;

export interface Plan {
  /** How often each line of a loop is run. */
  readonly turns: ReadonlyMap<number, number>;
  /** For a line that converts less than it seems to, why. */
  readonly remarks: ReadonlyMap<number, string>;
}

export type SolvedBoxing = Solved<'java', Subject, Plan, Answer>;

export function counting(subject: Subject): MethodName {
  return subject ?? MAIN;
}

export function methodOf(analysis: ErasureAnalysis, subject: Subject): ErasedMethod {
  return methodNamed(analysis, counting(subject).key);
}

export function conversionsOf({ sites }: ErasedMethod): BoxingSite[] {
  return sites.filter((site): site is BoxingSite => site.kind === 'box' || site.kind === 'unbox');
}

export function tally(conversions: readonly BoxingSite[]): Answer {
  const boxings = conversions.filter(({ kind }) => kind === 'box').length;
  return { boxings, unboxings: conversions.length - boxings };
}
