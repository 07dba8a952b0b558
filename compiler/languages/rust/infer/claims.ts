import { substituteConstraint } from '../../../core/declarations';
import {
  mapArguments,
  substitute,
  type Projection,
  type Substitution,
  type Type,
} from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import type { TraitReference } from '../items/context';
import type { Generics } from '../items/generics';
import { TraitItem } from '../items/items';

/** rustc's default `recursion_limit`. */
export const RECURSION_LIMIT = 128;

export type Claim =
  | { readonly kind: 'trait'; readonly bound: TraitReference }
  | { readonly kind: 'equals'; readonly projection: Projection; readonly type: Type }
  | { readonly kind: 'sized'; readonly type: Type }
  /** What a bound needs of a closure's captures or of a hidden type. It waits until inference is over. */
  | {
      readonly kind: 'late';
      readonly bound: TraitReference;
      /** Or else why it fails. */
      readonly claims: () => readonly Claim[] | string;
    };

/** A claim that is to be shown. */
export interface Goal {
  readonly claim: Claim;
  readonly span: Span;
  /** The goal that this one serves. */
  readonly parent: Goal | null;
  readonly depth: number;
}

/** What must hold for these arguments: the item's own bounds, and that its parameters are sized. */
export function claimsOf(generics: Generics, bindings: Substitution): Claim[] {
  const claims: Claim[] = [];
  for (const parameter of generics.own) {
    if (parameter.maybeUnsized || parameter.valueType()) continue;
    claims.push({ kind: 'sized', type: substitute(parameter, bindings) });
  }
  for (const bound of generics.bounds()) {
    claims.push({ kind: 'trait', bound: substituteConstraint(bound, bindings) });
  }
  return claims;
}

export function mapClaim(claim: Claim, change: (type: Type) => Type): Claim {
  if (claim.kind === 'late') return claim;
  if (claim.kind === 'sized') return { kind: 'sized', type: change(claim.type) };
  if (claim.kind === 'trait') {
    const { class: trait, args, equalities } = claim.bound;
    return {
      kind: 'trait',
      bound: { class: trait, args: args.map((arg) => change(arg)), equalities },
    };
  }
  return {
    kind: 'equals',
    projection: mapArguments(claim.projection, change),
    type: change(claim.type),
  };
}

export function traitOf({ member, args }: Projection): TraitReference {
  const owner = present(member.owner instanceof TraitItem ? member.owner : null, 'trait');
  return { class: owner, args, equalities: [] };
}

/** The types on which a stuck claim waits. */
export function subjectsOf(claim: Claim): readonly Type[] {
  if (claim.kind === 'late') return [];
  if (claim.kind === 'trait') return claim.bound.args;
  return [claim.kind === 'equals' ? claim.projection : claim.type];
}
