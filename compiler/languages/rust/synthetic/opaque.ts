/**
 * An `impl Trait` in a function's result. To callers it is an *opaque* type, which has only the impls
 * that its bounds promise. Core never sees it: it is *revealed* as the type that the body returns.
 */
import type { DataDeclaration, Variant } from '../../../core/declarations';
import {
  dataType,
  mapArguments,
  sameType,
  substitute,
  substitution,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { textOf } from '../../../diagnostics/source';
import { cached, lazy } from '../../../support';
import { familyOf, valueOfMember } from '../infer/assumptions';
import type { TraitReference, TypeContext } from '../items/context';
import type { FunctionItem, TraitItem } from '../items/items';
import type * as ast from '../syntax/ast';
import { SyntheticImpl, type Provider } from './provider';

export class Opaque implements DataDeclaration, Provider {
  readonly id: string;
  readonly name: string;
  readonly form = 'record';
  readonly inPrelude = false;
  readonly parameters: readonly TypeVariable[];
  readonly type: Type;
  private readonly impls = new Map<TraitItem, SyntheticImpl[]>();
  private isBeingRevealed = false;

  constructor(
    readonly owner: FunctionItem,
    readonly syntax: ast.TypeOf<'opaque'>,
    private readonly context: TypeContext,
  ) {
    const { crate } = owner.scope;
    this.name = textOf(syntax.span);
    this.id = crate.newId(owner.scope, { text: 'impl', span: syntax.span });
    this.parameters = owner.generics.all;
    this.type = dataType(this, this.parameters);
    crate.provide(this.id, () => this);
    crate.opaques.push(this);
  }

  readonly bounds = lazy((): TraitReference[] =>
    this.syntax.bounds
      .filter(({ isRelaxed }) => !isRelaxed)
      .map(({ trait }) => this.context.trait(trait, this.type)),
  );

  /** With no opaque type left in it. */
  readonly hidden = lazy((): Type => {
    if (this.isBeingRevealed) {
      invalid(this.syntax.span, 'this `impl Trait` stands for a type that holds itself');
    }
    this.isBeingRevealed = true;
    return reveal(this.owner.inferred().hiddenType(this));
  });

  variants(): readonly Variant[] {
    return [{ name: this.name, tag: 0n, fields: [] }];
  }

  spell(): string {
    return this.name;
  }

  implsOf(trait: TraitItem): readonly SyntheticImpl[] {
    return cached(this.impls, trait, () => {
      const family = familyOf(this.bounds()).map(({ bound }) => bound);
      const impl = (bound: TraitReference): SyntheticImpl =>
        new SyntheticImpl(this.owner.home, {
          head: () => bound,
          associatedType: (member) => valueOfMember(this.bounds(), member, bound.args),
        });
      return family.filter((bound) => bound.class === trait).map(impl);
    });
  }

  /** Whether `type` is this very one, as its owner's signature has it. */
  is(type: Type): boolean {
    return sameType(type, this.type);
  }
}

export function opaqueOf(type: Type): Opaque | null {
  return type.kind === 'data' && type.data instanceof Opaque ? type.data : null;
}

/** Shared subterms are visited once, and stay shared. */
export function reveal(root: Type): Type {
  const known = new Map<Type, Type>();
  const visit = (part: Type): Type => {
    if (part.kind === 'variable') return part;
    return cached(known, part, () => {
      const type = mapArguments(part, visit);
      const opaque = opaqueOf(type);
      return opaque
        ? substitute(opaque.hidden(), substitution(opaque.parameters, type.args))
        : type;
    });
  };
  return visit(root);
}
