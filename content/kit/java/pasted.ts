/** What the types that ask about Java must know of a pasted program. */
import type { ErasedMethod, ErasureAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import { decline, type Pasted } from '../../question-type';
import { unique } from '../lists';
import { code } from '../prose';
import { folded, unnested } from './types';

/** A method, named so that a learner and a class file's reader both find it. */
export const methodNameSchema = z.object({
  /** Its key in the facts. */
  key: z.string(),
  /** Prose: "`Box.get`", or "`Main.show` on line 7" if it is overloaded. */
  name: z.string(),
});
export type MethodName = z.infer<typeof methodNameSchema>;

/** It declines a program in which an answer could not say which class it means. */
export function checkClassNames({ analysis }: Pasted<'java'>): void {
  const owners = analysis.methods.map(({ erased }) => erased.owner);
  const classes = unique([...owners, ...analysis.overrides.map(({ owner }) => owner)]);
  const twin = classes.find((one) => classes.some((o) => o !== one && folded(o) === folded(one)));
  if (twin) {
    decline(
      `Two classes are called ${code(unnested(twin))}, but for case or nesting, and an answer could mean either.`,
    );
  }
}

/** Not constructors or initialisers, whose code comes from all over their class. */
export function writtenMethodsOf({ methods }: ErasureAnalysis): ErasedMethod[] {
  return methods.filter(({ declared }) => !declared.name.startsWith('<'));
}

export function nameOf({ methods }: ErasureAnalysis, method: ErasedMethod): MethodName {
  const { key, erased, firstLine } = method;
  const name = code(`${unnested(erased.owner)}.${erased.name}`);
  const namesakes = methods.filter(
    (other) => other.erased.owner === erased.owner && other.erased.name === erased.name,
  );
  if (namesakes.length === 1) return { key, name };
  const isAlone = namesakes.filter((other) => other.firstLine === firstLine).length === 1;
  const which = isAlone ? '' : ` that takes ${code(`(${method.declared.parameters.join(', ')})`)}`;
  return { key, name: `${name} on line ${firstLine}${which}` };
}
