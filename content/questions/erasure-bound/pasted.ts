/** Any method whose signature erasure changes. Those with the most bounds to apply come first. */
import type { ErasedMethod } from '@specimen/compiler';
import { checkClassNames, nameOf, writtenMethodsOf } from '../../kit/java/pasted';
import { typesOf, unnested } from '../../kit/java/types';
import { sum } from '../../kit/lists';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import type { Plan, Subject } from './model';
import { bareVariableOf } from './reasons';

export function subjectsIn(program: Pasted<'java'>): Candidate<Subject, Plan>[] {
  const { analysis } = program;
  const methods = writtenMethodsOf(analysis).filter((method) => interestOf(method) > 0);
  if (methods.length === 0) {
    decline('No method has a type variable or a type argument in its signature.');
  }
  checkClassNames(program);
  return methods
    .sort((a, b) => interestOf(b) - interestOf(a))
    .map((method) => {
      const { owner, name } = method.erased;
      const located = nameOf(analysis, method);
      const subject = { owner: unnested(owner), method: name, located };
      const ask = (): Asking<Subject, Plan> => ({ subject, plan: { typeArguments: new Map() } });
      return { about: located.name, ask };
    });
}

function interestOf(method: ErasedMethod): number {
  return sum(
    typesOf(method.declared).map((type) => {
      const variable = bareVariableOf(method, type);
      return variable ? 1 + 2 * variable.bounds.length : Number(type.includes('<'));
    }),
  );
}
