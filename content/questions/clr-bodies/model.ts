import { z } from 'zod';
import type { Call } from '../../kit/calls';
import { at } from '../../kit/lists';
import type { Relay } from '../../kit/relay';
import { typeSchema, type Type } from '../../kit/types';
import type { Solved } from '../../question-type';
import { bodiesOf, type Body, type Trials } from '../../trials';
import type { Kinds } from './canon';
import { CANON, readType, showType } from './types';

export const subjectSchema = z.object({
  /** As the facts name it: `Program.Weigh`. Its bodies differ in one type argument. */
  method: z.string(),
  /** The type argument whose companions are asked for, if any are. */
  anchor: typeSchema.nullable(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** `null` stands for a blank that is left empty, or that the question does not have. */
export const answerSchema = z.object({
  bodies: z.array(typeSchema).nullable(),
  companions: z.array(typeSchema).nullable(),
});
export type Answer = z.infer<typeof answerSchema>;

export interface Design {
  readonly relay: Relay;
  readonly kinds: Kinds;
  /** A call behind a flag that is never set. */
  readonly idle: { readonly call: Call; readonly line: number } | null;
}

/** A pasted program has none. */
export type Plan = Design | null;

export type SolvedBodies = Solved<'csharp', Subject, Plan, Answer>;

export function shortName(method: string): string {
  return method.replace(/^Program\./, '');
}

export function withArgument(method: string, type: Type): string {
  return `${shortName(method)}<${showType(type)}>`;
}

/** The type arguments of a static method of one type parameter. */
export function typesThatRun({ instantiations }: Body): Type[] {
  return instantiations.map((label) => at(readType(label).args, 0));
}

/**
 * The subject's bodies. The compiler names them as the JIT's log does, which calls an enum `int`. So
 * where the instantiations are asked about, a body that is not shared takes the name of its own.
 */
export function nativeBodies<Known extends Body>(
  trials: Trials<Known> | undefined,
  { method, anchor }: Subject,
): Known[] {
  return bodiesOf(trials?.clr, method).map((body) => {
    const [own] = anchor && !body.arguments?.includes(CANON.name) ? typesThatRun(body) : [];
    return own ? { ...body, arguments: showType(own) } : body;
  });
}

export function inOrder(types: readonly Type[]): Type[] {
  return types.toSorted((left, right) => (showType(left) < showType(right) ? -1 : 1));
}
