/** The name of a function or a constructor is a value, of a type that no other value has. It holds nothing. */
import type { DataDeclaration, FunctionDeclaration, Variant } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { dataType, fieldTypes, type Type, type TypeVariable } from '../../../core/types';
import { sideTable } from '../../../side-table';
import { at, cached } from '../../../support';
import type { DataItem, FunctionItem } from '../items/items';
import { constructorPath, functionPath, showType, type Print } from '../items/naming';
import type { Scope } from '../items/scope';
import { Callable } from './callable';
import { callSibling, SyntheticFunction, type CallSignature, type Home } from './provider';

export class FunctionValue implements DataDeclaration {
  readonly id: string;
  readonly form = 'record';
  readonly inPrelude: boolean;
  readonly parameters: readonly TypeVariable[];
  readonly callable: Callable;

  constructor(
    readonly name: string,
    scope: Scope,
    home: Home,
    /** It has the same type parameters. */
    readonly target: FunctionDeclaration,
    signature: () => CallSignature,
    readonly spell: (args: readonly Type[], print: Print) => string,
  ) {
    this.id = home.crate.newId(scope, { text: `fn ${name}`, span: home.span });
    this.inPrelude = home.crate.isLibrary;
    this.parameters = home.typeParameters;
    this.callable = new Callable(home, {
      type: dataType(this, this.parameters),
      signature,
      invoke: (_, args): Expression => callSibling(target, args, home.span),
    });
    home.crate.provide(this.id, () => this.callable);
  }

  variants(): readonly Variant[] {
    return [{ name: this.name, tag: 0n, fields: [] }];
  }
}

const known = sideTable<object, FunctionValue>();

export function valueOfFunction(item: FunctionItem): FunctionValue {
  return cached(known, item, () => {
    const spell = (args: readonly Type[], print: Print): string => functionPath(item, args, print);
    return new FunctionValue(item.name, item.scope, item.home, item, item.declaredSignature, spell);
  });
}

export function valueOfConstructor(item: DataItem, variant: number): FunctionValue {
  const syntax = at(item.syntax.variants, variant);
  return cached(known, syntax, () => {
    const { scope, parameters } = item;
    const { span, text } = syntax.name;
    const home: Home = { crate: scope.crate, span, typeParameters: parameters, context: () => [] };
    const type = dataType(item, parameters);
    const signature = { parameters: fieldTypes(type, variant), result: type };
    const spell = (args: readonly Type[], print: Print): string =>
      constructorPath(item, variant, args, print);
    const target = new SyntheticFunction(home, {
      label: (args): string => spell(args, showType),
      signature,
      write: (fields): Expression => ({ kind: 'construct', variant, fields, type, span }),
    });
    return new FunctionValue(text, scope, home, target, () => signature, spell);
  });
}
