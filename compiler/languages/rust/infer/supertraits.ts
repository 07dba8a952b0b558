import { substituteConstraint, type Evidence } from '../../../core/declarations';
import { substitution } from '../../../core/types';
import { present } from '../../../support';
import type { ImplItem } from '../items/items';
import { Solver } from './solver';

/** Why each bound that the trait declares holds for this impl, given the impl's own bounds. */
export function proveSupertraits(impl: ImplItem): Evidence[] {
  const { class: trait, args } = present(impl.trait(), 'trait');
  const { span } = impl.syntax;
  const solver = new Solver(impl.scope.crate, impl.generics.assumptions(), span);
  const bindings = substitution(trait.parameters, args);
  return trait
    .superclasses()
    .map((bound) => solver.prove(substituteConstraint(bound, bindings), span));
}
