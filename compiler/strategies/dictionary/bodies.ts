/**
 * Passes the dictionaries in one top-level function, and in its local functions.
 *
 * Type arguments leave no trace, so a function that takes nothing else has the same value at every
 * call, and becomes a thunk. So does a method that takes nothing but its dictionary.
 */
import { after } from '../../core/build';
import type { FunctionDeclaration, InstanceDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local } from '../../core/expressions';
import { thunkOf } from '../../core/types';
import { mapChildren } from '../../core/walk';
import { at, present } from '../../support';
import { force, functionOf, globalOf, localOf, sharing, use, wordOf } from '../words/build';
import { Dictionaries, thunkIn, type Scope, type Unit } from './evidence';
import { methodWord } from './records';

export class BodyTranslation {
  private readonly dictionaries: Dictionaries;
  private readonly localFunctions = new Map<FunctionDeclaration, FunctionDeclaration>();
  private readonly localThunks = new Map<FunctionDeclaration, Local>();

  constructor(private readonly unit: Unit) {
    this.dictionaries = new Dictionaries(unit);
  }

  /** `owner` is how evidence refers to it. */
  function(source: FunctionDeclaration, owner: FunctionDeclaration | null = null): Body {
    const scope = this.dictionaries.enter(owner, source.signature().constraints);
    return this.body(source, [scope], this.valueOf(source));
  }

  /** `source` is how the instance defines the class's `method`. */
  method(
    source: FunctionDeclaration,
    instance: InstanceDeclaration,
    method: FunctionDeclaration,
  ): Body {
    const { dictionaries } = this;
    const { constraints, parameters } = source.signature();
    const outer = dictionaries.enterInstance(instance, method);
    const inner = dictionaries.enter(null, constraints.slice(instance.context.length));
    const value = this.valueOf(source);
    if (parameters.length + inner.parameters.length > 0) {
      return this.body(source, [outer, inner], value);
    }

    const thunk =
      instance.context.length > 0
        ? thunkIn(outer, value, null)
        : globalOf(
            functionOf(`${source.name}.value`, source, () => ({ parameters: [], value })),
            value.type,
          );
    return this.body(source, [outer], dictionaries.noted(force(thunk), { kind: 'value', value }));
  }

  private valueOf(source: FunctionDeclaration): Expression {
    return this.translate(present(source.body(), `body of ${source.name}`).value);
  }

  private body(source: FunctionDeclaration, scopes: readonly Scope[], value: Expression): Body {
    const { parameters } = present(source.body(), 'body');
    return {
      parameters: [...scopes.flatMap((scope) => scope.parameters), ...parameters],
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
    const { dictionaries, unit } = this;
    const { callee, typeArgs, type, span } = node;
    const args = [
      ...node.evidence.map((evidence) => dictionaries.of(evidence).value),
      ...node.args.map((arg) => this.translate(arg)),
    ];
    if (args.length === 0) {
      const local = this.localThunks.get(callee);
      return {
        kind: 'force',
        thunk: local ? use(local) : globalOf(unit.functionFor(callee), type),
        type,
        span,
      };
    }
    const owner = callee.methodOf;
    if (!owner) {
      const translated = this.localFunctions.get(callee) ?? unit.functionFor(callee);
      return { kind: 'call', callee: translated, typeArgs, evidence: [], args, type, span };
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
    for (const source of node.functions) {
      const { constraints, parameters, result } = source.signature();
      if (constraints.length + parameters.length === 0) {
        this.localThunks.set(source, localOf(source.name, thunkOf(result)));
      } else {
        this.localFunctions.set(
          source,
          functionOf(source.name, source, () => present(bodies.get(source), 'body')),
        );
      }
    }

    const thunks: { local: Local; body: Expression }[] = [];
    for (const source of node.functions) {
      const local = this.localThunks.get(source);
      if (local) thunks.push({ local, body: this.valueOf(source) });
      else bodies.set(source, this.function(source, source));
    }
    for (const { local, body } of node.thunks) thunks.push({ local, body: this.translate(body) });
    return {
      ...node,
      functions: node.functions.flatMap((one) => this.localFunctions.get(one) ?? []),
      thunks,
    };
  }
}
