/** `Send` and `Sync` hold of a type if they hold of its parts. */
import {
  fieldTypes,
  substitute,
  substitution,
  type AppliedType,
  type Type,
} from '../../../core/types';
import type { TraitReference } from '../items/context';
import { DataItem, type TraitItem } from '../items/items';
import { Closure } from '../synthetic/closure';
import { opaqueOf } from '../synthetic/opaque';
import { objectOf } from '../synthetic/trait-object';
import type { Claim } from './claims';

/** What the bound comes to, where nothing assumed says that it holds. `type` is its subject. */
export function autoTraitClaims(bound: TraitReference, type: AppliedType): Claim[] | 'failed' {
  const { class: trait } = bound;
  const ofEach = (parts: readonly Type[], needed: TraitItem = trait): Claim[] =>
    parts.map((part) => ({
      kind: 'trait',
      bound: { class: needed, args: [part], equalities: [] },
    }));

  switch (type.kind) {
    case 'projection':
      return 'failed';
    case 'dynamic': {
      const { autoTraits, family } = objectOf(type);
      return [...autoTraits, ...family.map((member) => member.bound.class)].includes(trait)
        ? []
        : 'failed';
    }
    case 'reference':
      return ofEach(
        type.args,
        type.mutable ? trait : trait.scope.crate.libraryTrait('marker::Sync'),
      );
    case 'tuple':
    case 'array':
    case 'slice':
      return ofEach(type.kind === 'tuple' ? type.args : [type.args[0]]);
    case 'data': {
      const { data } = type;
      if (data.id === 'std::rc::Rc') return 'failed';
      if (data.id === 'std::marker::PhantomData') return ofEach(type.args);
      if (data instanceof DataItem) {
        return ofEach(data.variants().flatMap((_, variant) => fieldTypes(type, variant)));
      }
      const claims = (): Claim[] => {
        const opaque = opaqueOf(type);
        const parts =
          data instanceof Closure ? data.capturedTypes() : opaque ? [opaque.hidden()] : [];
        return ofEach(
          parts.map((part) => substitute(part, substitution(data.parameters, type.args))),
        );
      };
      return [{ kind: 'late', bound, claims }];
    }
    default:
      return [];
  }
}
