import type {
  Constraint,
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
} from '../../../core/declarations';
import { substitute, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { cached, lazy, present } from '../../../support';
import { evidenceOf, prove, type Givens, type Proof } from '../infer/entailment';
import { rigid } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { clause, libraryCall, text } from '../syntax/shorthands';
import { namesIn } from '../syntax/variables';
import { bindingNamed, type ClassItem, type Method } from './classes';
import type { DataItem } from './data';
import { Definition } from './definition';
import { deriveMethods } from './deriving';
import type { Module } from './module';
import { resolvePredicate } from './types';
import { constraintOf, type Predicate, type Scheme } from './variable';

export abstract class InstanceItem implements InstanceDeclaration {
  abstract readonly typeParameters: readonly TypeVariable[];
  abstract readonly predicate: Predicate;
  abstract readonly premises: () => readonly Predicate[];
  abstract readonly body: () => ast.Bindings;
  private readonly definitions = new Map<Method, Definition | null>();

  constructor(
    readonly module: Module,
    readonly span: Span,
  ) {}

  get head(): Constraint {
    return constraintOf(this.predicate);
  }

  get context(): Constraint[] {
    return this.premises().map(constraintOf);
  }

  name(): string {
    return present(this.module.instanceNames().get(this), 'name of an instance');
  }

  associatedType(): Type {
    throw new Error('internal error: a class has no associated types');
  }

  readonly givens = lazy((): Givens => ({
    outer: null,
    predicates: [...this.premises()],
    fromInstance: this.premises().length,
    owner: null,
  }));

  readonly superclassProofs = lazy((): Proof[] => {
    const { class: owner, type } = this.predicate;
    return owner.supers().map((above) => {
      const predicate = {
        class: above.class,
        type: substitute(above.type, new Map([[owner.parameter, type]])),
      };
      return prove(this.module, { ...predicate, givens: this.givens(), span: this.span });
    });
  });

  superclassEvidence(): Evidence[] {
    return this.superclassProofs().map(evidenceOf);
  }

  method(declaration: FunctionDeclaration): FunctionDeclaration | null {
    const method = present(this.predicate.class.members.get(declaration.name), 'method');
    return this.definitionOf(method)?.declaration() ?? null;
  }

  /** A method that has neither equations nor a default stops the program when it is called. */
  definitionOf(method: Method): Definition | null {
    return cached(this.definitions, method, () => {
      const binding = bindingNamed(this.body(), method.name);
      if (!binding && method.default) return null;
      const isWritten = binding !== undefined && this instanceof WrittenInstance;
      const origin = isWritten || this.module.isLibrary ? this.module.place.origin : 'derived';
      const name = `${this.name()}_$c${method.name}`;
      const definition = new Definition(name, binding?.span ?? this.span, method.arity, {
        origin,
        isLocal: false,
      });
      definition.scheme = lazy(() => this.schemeOf(method));
      this.module.implement(definition, {
        binding: binding ?? missingMethod(method.name, this.span),
        signature: this.body().signatures.find(({ name }) => name.text === method.name),
        scoped: new Map(this.typeParameters.map((one) => [one.name, one])),
        member: isWritten ? this : null,
        isGenerated: !isWritten,
      });
      return definition;
    });
  }

  private schemeOf(method: Method): Scheme {
    const { variables, context, type } = method.ownScheme();
    const bindings = new Map([[method.owner.parameter, this.predicate.type]]);
    return {
      variables: [...this.typeParameters, ...variables],
      context: [
        ...this.premises(),
        ...context.map((one) => ({ ...one, type: substitute(one.type, bindings) })),
      ],
      type: substitute(type, bindings),
    };
  }
}

function missingMethod(name: string, span: Span): ast.FunctionBinding {
  const failure = libraryCall(
    'patternFailure',
    [text(`No instance nor default method for class operation ${name}`, span)],
    span,
  );
  return { kind: 'function', name: { text: name, span }, clauses: [clause([], failure)], span };
}

export class WrittenInstance extends InstanceItem {
  readonly typeParameters: readonly TypeVariable[];
  readonly predicate: Predicate;
  readonly premises: () => readonly Predicate[];
  readonly body: () => ast.Bindings;

  constructor(
    module: Module,
    readonly syntax: ast.Instance,
  ) {
    super(module, syntax.heading);
    const names = new Set(namesIn(syntax.head.type, 'variable').map(({ text }) => text));
    const scope = new Map([...names].map((name) => [name, rigid(name)]));
    this.typeParameters = [...scope.values()];
    this.predicate = resolvePredicate(module, scope, syntax.head);
    this.premises = lazy(() =>
      syntax.context.assertions.map((one) => resolvePredicate(module, scope, one)),
    );
    this.body = lazy(() => syntax.body);
  }
}

export class DerivedInstance extends InstanceItem {
  readonly isDerived = true;
  readonly typeParameters: readonly TypeVariable[];
  readonly predicate: Predicate;
  readonly premises = (): readonly Predicate[] =>
    present(this.module.derivedContexts().get(this), 'context');
  readonly body = lazy(() => deriveMethods(this));

  constructor(
    readonly data: DataItem,
    owner: ClassItem,
    span: Span,
  ) {
    super(data.module, span);
    this.typeParameters = data.parameters;
    this.predicate = { class: owner, type: data.applyTo(data.parameters) };
  }
}
