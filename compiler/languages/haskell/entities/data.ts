import type { DataDeclaration, Variant } from '../../../core/declarations';
import type { Expression, Pattern } from '../../../core/expressions';
import {
  applyType,
  BOOL,
  dataType,
  functionType,
  thunkOf,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { lazy } from '../../../support';
import { force, after, sharingAll } from '../check/build';
import { rigid } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { CORE_TYPES } from './built-in';
import type { Module } from './module';
import { resolveType } from './types';
import type { Call, Scheme, Variable } from './variable';

export class DataItem implements DataDeclaration {
  readonly id: string;
  readonly name: string;
  readonly form: DataDeclaration['form'];
  readonly inPrelude: boolean;
  readonly parameters: readonly TypeVariable[];
  readonly constructors: readonly Constructor[];
  /** The type constructor, with no arguments yet. */
  readonly type: Type;

  constructor(
    readonly module: Module,
    readonly syntax: ast.Data,
  ) {
    this.name = syntax.name.text;
    this.inPrelude = module.isLibrary;
    this.id = `${module.isLibrary ? 'Prelude' : 'Program'}.${this.name}`;
    this.form = syntax.constructors.length === 1 ? 'record' : 'sum';
    this.parameters = syntax.binders.map(({ name }) => rigid(name.text));
    this.constructors = syntax.constructors.map((one, index) => new Constructor(this, one, index));
    this.type = (module.isLibrary && CORE_TYPES.get(this.name)) || dataType(this, []);
  }

  applyTo(args: readonly Type[]): Type {
    return args.reduce<Type>(applyType, this.type);
  }

  readonly variants = lazy((): Variant[] =>
    this.constructors.map(({ name, index, syntax, fieldTypes }) => ({
      name,
      tag: BigInt(index),
      fields: fieldTypes().map((type, position) => ({
        name: syntax.fields[position]?.name?.text ?? String(position),
        type: thunkOf(type),
      })),
    })),
  );
}

export class Constructor implements Variable {
  readonly name: string;
  readonly arity: number;

  constructor(
    readonly data: DataItem,
    readonly syntax: ast.Constructor,
    readonly index: number,
  ) {
    this.name = syntax.name.text;
    this.arity = syntax.fields.length;
  }

  readonly fieldTypes = lazy((): Type[] => {
    const { module, parameters } = this.data;
    const variables = new Map(parameters.map((parameter) => [parameter.name, parameter]));
    return this.syntax.fields.map(({ type }) => resolveType(module, variables, type));
  });

  readonly scheme = lazy((): Scheme => {
    const variables = this.data.parameters;
    const result = this.data.applyTo(variables);
    return {
      variables,
      context: [],
      type: this.fieldTypes().reduceRight((to, from) => functionType(from, to), result),
    };
  });

  positionOf(field: string): number {
    return this.syntax.fields.findIndex(({ name }) => name?.text === field);
  }

  /** A newtype is a record with a lazy field, which no pattern opens before the field is needed. */
  call({ args, type, span }: Call): Expression {
    if (type === BOOL) return { kind: 'literal', value: BigInt(this.index), type, span };
    const construct = (fields: readonly Expression[]): Expression => ({
      kind: 'construct',
      variant: this.index,
      fields,
      type,
      span,
    });
    const isStrict = (_: unknown, index: number): boolean =>
      this.syntax.fields[index]?.isStrict === true;
    if (!args.some(isStrict)) return construct(args);
    return sharingAll(args, (fields) =>
      after(fields.filter(isStrict).map(force), construct(fields)),
    );
  }

  pattern(type: Type, fields: readonly Pattern[]): Pattern {
    const tag = BigInt(this.index);
    return type === BOOL
      ? { kind: 'range', low: tag, high: tag, type }
      : { kind: 'construct', variant: this.index, fields, type };
  }
}

export class Synonym {
  readonly name: string;

  constructor(
    readonly module: Module,
    readonly syntax: ast.Synonym,
  ) {
    this.name = syntax.name.text;
  }
}
