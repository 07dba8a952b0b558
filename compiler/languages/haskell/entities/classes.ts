import type { ClassDeclaration, Constraint, FunctionDeclaration } from '../../../core/declarations';
import type { TypeVariable } from '../../../core/types';
import { at, lazy } from '../../../support';
import { rigid } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { Definition } from './definition';
import type { Module } from './module';
import { resolvePredicate, resolveScheme } from './types';
import {
  constraintOf,
  splitFunction,
  type Call,
  type Predicate,
  type Scheme,
  type Variable,
} from './variable';
import type { Expression } from '../../../core/expressions';

export class ClassItem implements ClassDeclaration {
  readonly id: string;
  readonly name: string;
  readonly parameter: TypeVariable;
  readonly parameters: readonly TypeVariable[];
  readonly members: ReadonlyMap<string, Method>;

  constructor(
    readonly module: Module,
    readonly syntax: ast.Class,
  ) {
    this.name = syntax.name.text;
    this.id = `${module.isLibrary ? 'Prelude' : 'Program'}.${this.name}`;
    this.parameter = rigid(at(syntax.binders, 0).name.text);
    this.parameters = [this.parameter];
    this.members = new Map(
      syntax.body.signatures.map((one) => [one.name.text, new Method(this, one)]),
    );
  }

  get scope(): ReadonlyMap<string, TypeVariable> {
    return new Map([[this.parameter.name, this.parameter]]);
  }

  readonly supers = lazy((): Predicate[] =>
    this.syntax.context.assertions.map((one) => resolvePredicate(this.module, this.scope, one)),
  );

  readonly superclasses = lazy((): Constraint[] => this.supers().map(constraintOf));

  readonly methods = lazy((): FunctionDeclaration[] =>
    [...this.members.values()].map((method) => method.definition().declaration()),
  );
}

/** It takes all the arguments that its type shows, however many an instance's equations name. */
export class Method implements Variable {
  readonly name: string;
  readonly default: ast.FunctionBinding | undefined;

  constructor(
    readonly owner: ClassItem,
    readonly signature: ast.Signature,
  ) {
    this.name = signature.name.text;
    this.default = bindingNamed(owner.syntax.body, this.name);
  }

  /** Without the class's own variable and constraint. */
  readonly ownScheme = lazy(() =>
    resolveScheme(this.owner.module, this.owner.scope, this.signature.scheme, 1),
  );

  readonly scheme = lazy((): Scheme => {
    const { variables, context, type } = this.ownScheme();
    const { parameter } = this.owner;
    return {
      variables: [parameter, ...variables],
      context: [{ class: this.owner, type: parameter }, ...context],
      type,
    };
  });

  get arity(): number {
    return splitFunction(this.ownScheme().type).parameters.length;
  }

  /** Its code is the default. */
  readonly definition = lazy((): Definition => {
    const { module } = this.owner;
    const definition = new Definition(
      this.name,
      this.default?.span ?? this.signature.name.span,
      this.arity,
      module.place,
      this.owner,
    );
    definition.scheme = this.scheme;
    if (this.default) {
      module.implement(definition, {
        binding: this.default,
        scoped: this.owner.scope,
        member: this.owner,
      });
    }
    return definition;
  });

  call(call: Call): Expression {
    return this.definition().call(call);
  }
}

export function bindingNamed(
  { bindings }: ast.Bindings,
  name: string,
): ast.FunctionBinding | undefined {
  return bindings.filter((one) => one.kind === 'function').find((one) => one.name.text === name);
}
