/**
 * Rust's items. Each is also the Core declaration that it translates to. An item reads its syntax
 * only when it is first asked, so items may refer to one another in any order, and a program pays
 * only for the part of the prelude that it uses.
 */
import type * as core from '../../../core/declarations';
import { substituteConstraint } from '../../../core/declarations';
import type { Body } from '../../../core/expressions';
import { valueOf } from '../../../core/evaluate';
import {
  dataType,
  substitution,
  UNIT,
  type Substitution,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy, present, zip } from '../../../support';
import { describeInstance } from '../infer/instances';
import type * as ast from '../syntax/ast';
import { Opaque, reveal } from '../synthetic/opaque';
import type { CallSignature, Home } from '../synthetic/provider';
import { TypeContext, type TraitReference } from './context';
import type { InferredBody } from './crate';
import { Generics } from './generics';
import { genericName } from './naming';
import { ISIZE } from './primitives';
import { Scope } from './scope';

export type Origin = core.FunctionDeclaration['origin'];

export class DataItem implements core.DataDeclaration {
  readonly id: string;
  readonly name: string;
  readonly form: 'record' | 'sum';
  readonly inPrelude: boolean;
  readonly generics: Generics;
  readonly parameters: readonly TypeVariable[];
  readonly variantScope: Scope | undefined;

  constructor(
    readonly syntax: ast.Data,
    readonly scope: Scope,
  ) {
    this.id = scope.crate.newId(scope, syntax.name);
    this.name = scope.crate.isLibrary ? syntax.name.text : scope.prefix + syntax.name.text;
    this.inPrelude = scope.crate.isLibrary;
    this.form = syntax.kind === 'struct' ? 'record' : 'sum';
    const selfType = (): Type => dataType(this, this.parameters);
    this.generics = new Generics(scope, syntax.generics, { selfType });
    this.parameters = this.generics.all;
    if (syntax.kind === 'enum') this.variantScope = new Scope(scope.crate, 'module', scope, '');
  }

  readonly variants = lazy((): core.Variant[] => {
    const { context } = this.generics;
    let tag = -1n;
    return this.syntax.variants.map(({ name, fields, discriminant }) => {
      tag = discriminant
        ? valueOf(this.scope.crate.evaluate(discriminant, ISIZE, context))
        : tag + 1n;
      return {
        name: name.text,
        tag,
        fields: fields.map((field) => ({ name: field.name.text, type: context.type(field.type) })),
      };
    });
  });
}

export class AliasItem {
  readonly generics: Generics;

  constructor(
    readonly syntax: ast.Alias,
    scope: Scope,
  ) {
    this.generics = new Generics(scope, syntax.generics);
  }

  readonly type = lazy((): Type => {
    const { value, span } = this.syntax;
    return this.generics.context.type(value ?? invalid(span, 'this alias needs a type'));
  });
}

export class TraitItem implements core.ClassDeclaration {
  readonly id: string;
  readonly name: string;
  readonly generics: Generics;
  readonly parameters: readonly TypeVariable[];
  readonly types = new Map<string, core.AssociatedType>();
  /** Those of `types` that stand for an `impl Trait` in a method's result. */
  readonly returned: readonly ast.Alias[];
  readonly functions: ReadonlyMap<string, FunctionItem>;

  constructor(
    readonly syntax: ast.Trait,
    readonly scope: Scope,
    readonly origin: Origin,
  ) {
    this.id = scope.crate.newId(scope, syntax.name);
    this.name = syntax.name.text;
    const aliases = syntax.members.filter((member) => member.kind === 'alias');
    for (const { name } of aliases) this.types.set(name.text, { name: name.text, owner: this });
    this.returned = aliases.filter(({ returnedBy }) => returnedBy !== undefined);

    const predicates = [syntax, ...aliases].flatMap(({ generics }) => generics.predicates);
    this.generics = new Generics(scope, { ...syntax.generics, predicates }, { trait: this });
    this.parameters = this.generics.all;
    this.functions = functionsOf(this);
  }

  readonly superclasses = lazy(() => this.generics.bounds().filter(needsEvidence));

  readonly methods = lazy(() => [...this.functions.values()]);
}

export class ImplItem {
  readonly generics: Generics;
  readonly typeParameters: readonly TypeVariable[];

  constructor(
    readonly syntax: ast.Impl,
    readonly scope: Scope,
    readonly origin: Origin,
    each?: Type,
  ) {
    const { selfType, trait: implementedTrait } = this;
    this.generics = new Generics(scope, syntax.generics, { selfType, implementedTrait, each });
    this.typeParameters = this.generics.all;
  }

  readonly selfType = lazy((): Type => this.generics.context.type(this.syntax.selfType));

  readonly trait = lazy((): TraitReference | null => {
    const { trait } = this.syntax;
    return trait && this.generics.context.trait(trait, this.selfType());
  });

  /** The trait's arguments, or else the type alone. */
  readonly header = lazy((): readonly Type[] => this.trait()?.args ?? [this.selfType()]);

  readonly functions = lazy(() => functionsOf(this));

  readonly types = lazy((): ReadonlyMap<string, Type> => {
    const aliases = this.syntax.members.filter((member) => member.kind === 'alias');
    const typeOf = ({ value, span }: ast.Alias): Type =>
      this.generics.context.type(value ?? invalid(span, 'an impl must give this type'));
    const returned = [...this.functions().values()].flatMap((method) => method.returnedTypes());
    return new Map([
      ...aliases.map((alias) => [alias.name.text, typeOf(alias)] as const),
      ...returned,
    ]);
  });

  /** Only for the impl of a trait. */
  readonly instance = lazy((): core.InstanceDeclaration => {
    const home: Home = {
      crate: this.scope.crate,
      span: this.syntax.span,
      typeParameters: this.typeParameters,
      context: () => this.generics.bounds().filter(needsEvidence),
    };
    const outline = describeInstance(home, present(this.trait(), 'trait'), this.generics.bounds);
    return Object.assign(outline, {
      associatedType: (member: core.AssociatedType) => reveal(this.associatedType(member)),
      method: (method: core.FunctionDeclaration) =>
        (method instanceof FunctionItem && this.functions().get(method.syntax.name.text)) || null,
      origin: this.origin,
    });
  });

  associatedType({ name }: core.AssociatedType): Type {
    const { span } = this.syntax.selfType;
    return (
      this.types().get(name) ?? invalid(span, `this impl lacks the associated type \`${name}\``)
    );
  }
}

export class FunctionItem implements core.FunctionDeclaration {
  readonly span: Span;
  readonly isConstant: boolean;
  readonly methodOf: TraitItem | null;
  readonly generics: Generics;
  /** Of what the compiler declares on its behalf. */
  readonly home: Home;
  /** The `impl Trait` types of its result, once `declaredSignature` has been read. */
  readonly opaques: Opaque[] = [];

  constructor(
    readonly syntax: ast.Function,
    readonly scope: Scope,
    readonly origin: Origin,
    readonly owner: TraitItem | ImplItem | null,
  ) {
    this.span = syntax.span;
    this.isConstant = syntax.form === 'const' || syntax.form === 'static';
    this.methodOf = owner instanceof TraitItem ? owner : null;
    this.generics = new Generics(scope, syntax.generics, { parent: owner?.generics });
    this.home = {
      crate: scope.crate,
      span: syntax.span,
      typeParameters: this.generics.all,
      context: (): TraitReference[] => this.assumptions().filter(needsEvidence),
    };
  }

  get name(): string {
    return genericName(this);
  }

  /** The trait's method that this one defines. */
  readonly declaration = lazy((): FunctionItem | null => {
    const trait = this.owner instanceof ImplItem ? this.owner.trait()?.class : null;
    return trait?.functions.get(this.syntax.name.text) ?? null;
  });

  /** Takes the parameters of `declaration()` to their meaning here. */
  readonly declarationBindings = lazy((): Substitution => {
    const args = [...(this.generics.implementedTrait()?.args ?? []), ...this.generics.own];
    return substitution(this.declaration()?.generics.all ?? [], args);
  });

  /** A caller knows only the trait, so the trait's bounds are the ones that a method is given. */
  readonly assumptions = lazy((): readonly TraitReference[] => {
    const declared = this.declaration()?.generics.bounds();
    if (!declared || !this.owner) return this.generics.assumptions();
    const bindings = this.declarationBindings();
    const translated = declared.map((bound) => substituteConstraint(bound, bindings));
    return [...this.owner.generics.assumptions(), ...translated];
  });

  /** As the checker sees it, with its opaque types. */
  readonly declaredSignature = lazy((): CallSignature => {
    const { parameters, result } = this.syntax;
    const inResult: TypeContext = new TypeContext(this.scope, this.generics, null, (node) => {
      if (this.methodOf) {
        unsupported(
          node.span,
          "`impl Trait` in the result of a trait's method that is generic or has a body",
        );
      }
      const opaque = new Opaque(this, node, inResult);
      this.opaques.push(opaque);
      opaque.bounds();
      return opaque.type;
    });
    return {
      parameters: parameters.map((parameter) => this.generics.context.type(parameter.type)),
      result: result ? (this.isConstant ? this.generics.context : inResult).type(result) : UNIT,
    };
  });

  readonly signature = lazy((): core.Signature => {
    const { parameters, result } = this.declaredSignature();
    return {
      typeParameters: this.generics.all,
      constraints: this.home.context(),
      parameters,
      result: this.opaques.length > 0 ? reveal(result) : result,
    };
  });

  /** What this method's result has wherever its declaration says `impl Trait`. */
  returnedTypes(): [name: string, type: Type][] {
    const declared = this.declaration();
    const trait = declared?.methodOf;
    const names = (trait?.returned ?? [])
      .filter(({ returnedBy }) => returnedBy === this.syntax.name.text)
      .map(({ name }) => name.text);
    if (!declared || !trait || names.length === 0) return [];

    const within = (pattern: Type, type: Type): [string, Type][] => {
      if (pattern.kind === 'projection' && names.includes(pattern.member.name)) {
        return [[pattern.member.name, type]];
      }
      if (pattern.kind === 'variable' || type.kind === 'variable' || pattern.head !== type.head) {
        return [];
      }
      return zip(pattern.args, type.args).flatMap(([part, arg]) => within(part, arg));
    };
    const found = within(declared.declaredSignature().result, this.declaredSignature().result);
    const { span } = this.syntax.result ?? this.syntax.name;
    if (found.length === 0 || this.generics.own.length > 0) {
      invalid(span, 'this signature is not that of the trait');
    }
    return found.length === names.length
      ? found
      : unsupported(span, "one `impl Trait` within another in the result of a trait's method");
  }

  /** Kept only for a function with opaque types, which others may ask about before it is emitted. */
  readonly inferred = lazy(() => this.scope.crate.inferBody(this));

  readonly body = lazy((): Body | null => {
    if (!this.syntax.body) return null;
    this.declaredSignature();
    const inferred: InferredBody =
      this.opaques.length > 0 ? this.inferred() : this.scope.crate.inferBody(this);
    return inferred.emit();
  });
}

export function isSized(bound: TraitReference): boolean {
  return bound.class.id === 'std::marker::Sized';
}

/** A type has an auto trait if all its parts do. */
export function isAutoTrait({ id }: TraitItem): boolean {
  return id === 'std::marker::Send' || id === 'std::marker::Sync';
}

/** `Sized` is about layout, which is a strategy's business, and an auto trait has no methods. */
export function needsEvidence(bound: TraitReference): boolean {
  return !isSized(bound) && !isAutoTrait(bound.class);
}

function functionsOf(owner: TraitItem | ImplItem): Map<string, FunctionItem> {
  const names = new Set<string>();
  for (const { kind, name } of owner.syntax.members) {
    if (names.has(kind + name.text)) {
      invalid(name.span, `\`${name.text}\` is defined more than once`);
    }
    names.add(kind + name.text);
  }
  return new Map(
    owner.syntax.members
      .filter((member) => member.kind === 'function')
      .map((member) => [
        member.name.text,
        new FunctionItem(member, owner.scope, owner.origin, owner),
      ]),
  );
}
