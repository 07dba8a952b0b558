/** What dictionary passing asks of an instance, whether an impl declares it or the compiler does. */
import { substituteConstraint, type InstanceDeclaration } from '../../../core/declarations';
import { substitution } from '../../../core/types';
import { at, lazy } from '../../../support';
import type { TraitReference } from '../items/context';
import { showTrait, showType } from '../items/naming';
import type { Home } from '../synthetic/provider';
import { Solver } from './solver';

export function describeInstance(
  home: Home,
  head: TraitReference,
  /** The context, and the bounds that need no evidence. */
  assumptions: () => readonly TraitReference[] = () => home.context(),
): Omit<InstanceDeclaration, 'associatedType' | 'method'> {
  const { class: trait, args } = head;
  return {
    typeParameters: home.typeParameters,
    context: home.context(),
    head,
    name: () => `<${showType(at(args, 0))} as ${showTrait(trait, args)}>`,
    superclassEvidence: lazy(() => {
      const solver = new Solver(home.crate, assumptions(), home.span);
      const bindings = substitution(trait.parameters, args);
      return trait
        .superclasses()
        .map((bound) => solver.prove(substituteConstraint(bound, bindings), home.span));
    }),
  };
}
