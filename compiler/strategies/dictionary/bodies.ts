/** Passes the dictionaries in one top-level function, and in its local functions. */
import type { FunctionDeclaration, InstanceDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf } from '../../core/expressions';
import { mapChildren } from '../../core/walk';
import { after } from '../../languages/build';
import { at, present } from '../../support';
import { functionOf, sharing, wordOf } from '../words/build';
import { Dictionaries, type Scope, type Unit } from './evidence';
import { methodWord } from './records';

export class BodyTranslation {
  private readonly dictionaries: Dictionaries;
  private readonly locals = new Map<FunctionDeclaration, FunctionDeclaration>();

  constructor(private readonly unit: Unit) {
    this.dictionaries = new Dictionaries(unit);
  }

  function(source: FunctionDeclaration): Body {
    return this.body(source, [this.dictionaries.enter(null, source.signature().constraints)]);
  }

  /** `source` is how the instance defines the class's `method`. */
  method(
    source: FunctionDeclaration,
    instance: InstanceDeclaration,
    method: FunctionDeclaration,
  ): Body {
    const outer = this.dictionaries.enterInstance(instance, method);
    const own = source.signature().constraints.slice(instance.context.length);
    return this.body(source, [outer, this.dictionaries.enter(null, own)]);
  }

  private body(source: FunctionDeclaration, scopes: readonly Scope[]): Body {
    const body = present(source.body(), `body of ${source.name}`);
    const value = this.translate(body.value);
    return {
      parameters: [...scopes.flatMap((scope) => scope.parameters), ...body.parameters],
      value: after(
        scopes.flatMap((scope) => this.dictionaries.bindingsOf(scope)),
        value,
      ),
    };
  }

  private translate(node: Expression): Expression {
    switch (node.kind) {
      case 'call':
        return this.call(node);
      case 'global':
        return { ...node, of: this.unit.functionFor(node.of) };
      case 'define':
        return this.define(node);
      default:
        return mapChildren(node, (child) => this.translate(child));
    }
  }

  private call(node: ExpressionOf<'call'>): Expression {
    const { dictionaries } = this;
    const { callee, type, span } = node;
    const args = [
      ...node.evidence.map((evidence) => dictionaries.of(evidence).value),
      ...node.args.map((arg) => this.translate(arg)),
    ];
    const owner = callee.methodOf;
    if (!owner) {
      return {
        ...node,
        callee: this.locals.get(callee) ?? this.unit.functionFor(callee),
        evidence: [],
        args,
      };
    }
    const call = sharing(at(args, 0), (dictionary) => {
      const code = wordOf(dictionary, methodWord(owner, callee));
      return { kind: 'callCode', code, args: args.with(0, dictionary), target: callee, type, span };
    });
    return dictionaries.noted(dictionaries.counting('countIndirectCall', call), {
      kind: 'method',
      method: callee,
      args,
    });
  }

  private define(node: ExpressionOf<'define'>): Expression {
    const bodies = new Map<FunctionDeclaration, Body>();
    const functions = node.functions.map((source) => {
      const declaration = functionOf(source.name, source, () =>
        present(bodies.get(source), 'body'),
      );
      this.locals.set(source, declaration);
      return declaration;
    });
    for (const source of node.functions) {
      bodies.set(
        source,
        this.body(source, [this.dictionaries.enter(source, source.signature().constraints)]),
      );
    }
    return mapChildren({ ...node, functions }, (child) => this.translate(child));
  }
}
