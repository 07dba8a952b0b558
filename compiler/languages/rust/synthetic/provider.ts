/**
 * Some types are declared by no source: that of a closure, of a function's name, of a function
 * pointer, of `dyn Trait` and of `impl Trait`. Each has a *provider*, which makes up its impls and
 * their methods. To Core these are instances and generic functions like any other.
 */
import type * as core from '../../../core/declarations';
import { read } from '../../../core/build';
import type { Body, Expression, Local } from '../../../core/expressions';
import { substitute, substitution, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { cached, lazy, present, zip } from '../../../support';
import type { Claim } from '../infer/claims';
import { describeInstance } from '../infer/instances';
import type { TraitReference } from '../items/context';
import type { Crate } from '../items/crate';
import { FunctionItem, type Origin, type TraitItem } from '../items/items';
import { methodLabel } from '../items/naming';
import { reveal } from './opaque';

/** What a provider's impls and functions all have in common. */
export interface Home {
  readonly crate: Crate;
  readonly span: Span;
  readonly typeParameters: readonly TypeVariable[];
  /** The bounds that they take evidence for. */
  context(): readonly TraitReference[];
}

function originOf({ crate }: Home): Origin {
  return crate.isLibrary ? 'prelude' : 'derived';
}

export interface Provider {
  implsOf(trait: TraitItem): readonly SyntheticImpl[];
}

export interface CallSignature {
  readonly parameters: readonly Type[];
  readonly result: Type;
}

interface ImplDefinition {
  /** Its subject is the provider's type, at the home's parameters. */
  readonly head: () => TraitReference;
  /** `null` if it is not to be known. */
  readonly associatedType?: (member: core.AssociatedType) => Type | null;
  readonly method?: (declared: FunctionItem) => core.FunctionDeclaration | null;
  /** What must hold for it to apply. */
  readonly claims?: readonly TraitReference[];
  /** What must hold too, but can be told only once a body is inferred; or else why it cannot. */
  readonly lateClaims?: () => readonly Claim[] | string;
}

export class SyntheticImpl {
  private readonly methods = new Map<FunctionItem, core.FunctionDeclaration | 'default'>();

  constructor(
    readonly home: Home,
    readonly definition: ImplDefinition,
  ) {}

  readonly instance = lazy((): core.InstanceDeclaration => {
    const { home, definition } = this;
    const written = definition.head();
    const head = { ...written, args: written.args.map(reveal), equalities: [] };
    return {
      ...describeInstance(home, head),
      origin: originOf(home),
      associatedType: (member) => reveal(present(definition.associatedType?.(member), member.name)),
      method: (declared) => (declared instanceof FunctionItem ? this.method(declared) : null),
    };
  });

  private method(declared: FunctionItem): core.FunctionDeclaration | null {
    const method = cached(
      this.methods,
      declared,
      () => this.definition.method?.(declared) ?? 'default',
    );
    return method === 'default' ? null : method;
  }
}

interface FunctionDefinition {
  /** The name of one instance. */
  readonly label: (typeArgs: readonly Type[]) => string;
  /** The name of them all, if that is not the label at its own type parameters. */
  readonly name?: string;
  readonly signature: CallSignature;
  /** Gives the body, from the parameters. */
  readonly write: (args: readonly Expression[]) => Expression;
  readonly origin?: Origin;
  /** If all that it does is to call through this slot of a vtable. */
  readonly slot?: number;
}

export class SyntheticFunction implements core.FunctionDeclaration {
  readonly isConstant = false;
  readonly methodOf = null;
  readonly span: Span;
  readonly origin: Origin;

  constructor(
    private readonly home: Home,
    readonly definition: FunctionDefinition,
  ) {
    this.span = home.span;
    this.origin = definition.origin ?? originOf(home);
  }

  get name(): string {
    return this.definition.name ?? this.definition.label(this.home.typeParameters);
  }

  readonly signature = lazy((): core.Signature => ({
    typeParameters: this.home.typeParameters,
    constraints: this.home.context(),
    parameters: this.definition.signature.parameters.map(reveal),
    result: reveal(this.definition.signature.result),
  }));

  readonly body = lazy((): Body => {
    const parameters = this.signature().parameters.map((type, index): Local => ({
      name: `_${index}`,
      type,
      mutable: false,
    }));
    return {
      parameters,
      value: this.definition.write(parameters.map((one) => read(one, this.span))),
    };
  });
}

/** Names the instances of a method of the impl with this head. */
export function labelOfMethod(
  home: Home,
  head: TraitReference,
  name: string,
): FunctionDefinition['label'] {
  return (typeArgs) => {
    const bindings = new Map(zip(home.typeParameters, typeArgs));
    return methodLabel(
      head.class,
      head.args.map((arg) => substitute(reveal(arg), bindings)),
      name,
    );
  };
}

/** A call between two functions that have the same type parameters and constraints. */
export function callSibling(
  callee: core.FunctionDeclaration,
  args: readonly Expression[],
  span: Span,
): Expression {
  const { typeParameters, constraints, result } = callee.signature();
  const evidence = constraints.map((_, index): core.Evidence => ({ kind: 'given', index }));
  return { kind: 'call', callee, typeArgs: typeParameters, evidence, args, type: result, span };
}

/** A call of a trait's method, given the evidence for the trait. The method has no bounds of its own. */
export function callMethod(
  callee: FunctionItem,
  typeArgs: readonly Type[],
  proof: core.Evidence,
  args: readonly Expression[],
  span: Span,
): Expression {
  const { typeParameters, result } = callee.signature();
  const type = substitute(result, substitution(typeParameters, typeArgs));
  return { kind: 'call', callee, typeArgs, evidence: [proof], args, type, span };
}
