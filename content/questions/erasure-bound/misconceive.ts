/** Each wrong solver erases the declared signature by a rule of its own. */
import { mapTypes, withNames, withoutArguments, type Signature } from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import {
  isVariable,
  methodOf,
  variableNamed,
  variablesNamed,
  type SolvedBound,
  type TypeParameter,
} from './model';

type Rule = (variable: TypeParameter) => string;

export function misconceive({ analysis, subject, plan }: SolvedBound): Mistake<Signature>[] {
  const method = methodOf(analysis, subject);
  const rules: readonly (readonly [MisconceptionId, Rule])[] = [
    ['shadowing-ignored', ({ name }): string => at(variablesNamed(method, name), 0).erasure],
    ['erases-to-object', (): string => 'Object'],
    [
      'variable-bound-ignored',
      ({ bounds, erasure }): string =>
        bounds.some((bound) => isVariable(method, bound)) ? 'Object' : erasure,
    ],
    [
      'last-bound-used',
      ({ bounds, erasure }): string => (bounds.length > 1 ? at(bounds, -1) : erasure),
    ],
    [
      'all-bounds-kept',
      ({ bounds, erasure }): string =>
        bounds.length > 1 ? bounds.map(withoutArguments).join(' & ') : erasure,
    ],
    ['erases-to-argument', ({ name, erasure }): string => plan.typeArguments.get(name) ?? erasure],
  ];
  const declared = mapTypes({ ...method.declared, owner: null }, (type) =>
    type.replace('...', '[]'),
  );
  const substituted = (type: string, rule: Rule): string =>
    withNames(type, (name) =>
      isVariable(method, name) ? withoutArguments(rule(variableNamed(method, name))) : name,
    );
  return [
    ...rules.map(([misconception, rule]) => ({
      misconception,
      answer: mapTypes(declared, (type) => substituted(withoutArguments(type), rule)),
    })),
    {
      misconception: 'type-arguments-survive',
      answer: mapTypes(declared, (type) => substituted(type, ({ erasure }) => erasure)),
    },
  ];
}
