import type { ErasedMethod } from '@specimen/compiler';
import { z } from 'zod';
import { methodNameSchema } from '../../kit/java/pasted';
import { methodNamed } from '../../kit/java/sites';
import type { Signature } from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { AnalysisOf } from '../../evidence';
import { code } from '../../kit/prose';
import type { Solved } from '../../question-type';

/** The method whose signature is asked for. */
export const subjectSchema = z.object({
  owner: z.string(),
  method: z.string(),
  /** In a pasted program, where it may be overloaded or nested. */
  located: methodNameSchema.optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

export interface Plan {
  /** The type that `main` uses for each variable that the method can see. */
  readonly typeArguments: ReadonlyMap<string, string>;
}

export type SolvedBound = Solved<'java', Subject, Plan, Signature>;

export type TypeParameter = ErasedMethod['typeParameters'][number];

export function keyOf({ owner, method, located }: Subject): string {
  return located?.key ?? `${owner}.${method}`;
}

export function inProse(subject: Subject): string {
  return subject.located?.name ?? code(keyOf(subject));
}

export function methodOf(analysis: AnalysisOf<'java'>, subject: Subject): ErasedMethod {
  return methodNamed(analysis, keyOf(subject));
}

/** The class's comes before the method's, which hides it. */
export function variablesNamed({ typeParameters }: ErasedMethod, name: string): TypeParameter[] {
  return typeParameters.filter((parameter) => parameter.name === name);
}

export function isVariable(method: ErasedMethod, name: string): boolean {
  return variablesNamed(method, name).length > 0;
}

/** What the name means in the method's signature. */
export function variableNamed(method: ErasedMethod, name: string): TypeParameter {
  return at(variablesNamed(method, name), -1);
}
