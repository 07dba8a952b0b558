import type { ErasedMethod } from '@specimen/compiler';
import { z } from 'zod';
import { methodNamed } from '../../kit/java/sites';
import type { Signature } from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { AnalysisOf } from '../../evidence';
import type { Solved } from '../../question-type';

/** The method whose signature is asked for. It is not overloaded. */
export const subjectSchema = z.object({ owner: z.string(), method: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

export interface Plan {
  /** The type that `main` uses for each variable that the method can see. */
  readonly typeArguments: ReadonlyMap<string, string>;
}

export type SolvedBound = Solved<'java', Subject, Plan, Signature>;

export type TypeParameter = ErasedMethod['typeParameters'][number];

export function keyOf({ owner, method }: Subject): string {
  return `${owner}.${method}`;
}

export function methodOf(analysis: AnalysisOf<'java'>, subject: Subject): ErasedMethod {
  return methodNamed(analysis, keyOf(subject));
}

/** The class's comes before the method's, which hides it. */
export function variablesNamed({ typeParameters }: ErasedMethod, name: string): TypeParameter[] {
  return typeParameters.filter((parameter) => parameter.name === name);
}

/** What the name means in the method's signature. */
export function variableNamed(method: ErasedMethod, name: string): TypeParameter {
  return at(variablesNamed(method, name), -1);
}
